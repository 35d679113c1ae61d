/** A count with the noun form that the language wants for it, such as "2 rows". */
export function counted(
  locale: string,
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
  return `${count.toLocaleString(locale)} ${form}`;
}
