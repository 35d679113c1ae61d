// Plurals and lists, for the tables of each language.
import type { SpokenRun } from './labels';

/** Lists runs, as in "1 to 3, 5 and 8". `range` gives the text for a run of more than one number. */
export function listRuns(
  locale: string,
  runs: readonly SpokenRun[],
  range: (first: number, last: number) => string,
): string {
  const parts = runs.map(({ first, last }) => (first === last ? `${first}` : range(first, last)));
  return new Intl.ListFormat(locale).format(parts);
}

/** Whether the runs hold a single number, and so take a singular noun. */
export function isSingle(runs: readonly SpokenRun[]): boolean {
  return runs[0]?.first === runs.at(-1)?.last;
}

/** A count with the noun form that the language wants for it, such as "2 rows". */
export function counted(
  locale: string,
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
  return `${count.toLocaleString(locale)} ${form}`;
}
