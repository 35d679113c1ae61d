// Compares a translation with the English template. Only the command in cli.ts loads this.
import { isRecord, show } from '@minofall/engine/internal';
import { english } from './english';
import { type Messages, PLACEHOLDER } from './messages';
import { nearest } from './nearest';

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

/** Messages that a translation may add, each with the one whose placeholders it may use. */
const OPTIONAL: readonly (readonly [pattern: RegExp, model?: string])[] = [
  [/^keyNames\.[A-Z]\w+$/],
  [/^ruleNames\./],
  [/^replayError_(notText|invalid|unexpected|assisted|mismatch)$/, 'replayError'],
  [/^versus\.placeName_[4-8]$/, 'placeName'],
  [/^online\.gameName_/, 'gameName'],
];

/** What belongs under a name. */
interface Slot {
  readonly model: string | Messages;
  readonly form?: Intl.LDMLPluralRule;
  readonly isOptional?: boolean;
}

const stemOf = (name: string): string => name.replace(PLURAL_FORM, '');

const placeholdersOf = (text: string): Set<string | undefined> =>
  new Set([...text.matchAll(PLACEHOLDER)].map(([, name]) => name));

/** The first few whole numbers that take a form. */
function countsOf(form: Intl.LDMLPluralRule, plurals: Intl.PluralRules): number[] {
  return [...Array(200).keys(), 1e6, 2e6].filter((n) => plurals.select(n) === form).slice(0, 3);
}

/** The names that a group must have in this language. */
function slotsOf(template: Messages, given: object, plurals: Intl.PluralRules): Map<string, Slot> {
  const forms = plurals.resolvedOptions().pluralCategories;
  const stemsWithForms = Object.keys(given).flatMap((name) =>
    PLURAL_FORM.test(name) ? stemOf(name) : [],
  );
  const slots = Object.entries(template).flatMap(([name, model]): [string, Slot][] => {
    const stem = stemOf(name);
    // A message with a count may have forms, even where English needs none.
    const hasCount = typeof model === 'string' && placeholdersOf(model).has('count');
    if (stem === name && !(hasCount && stemsWithForms.includes(name))) return [[name, { model }]];
    return forms.map((form) => [`${stem}_${form}`, { model, form }]);
  });
  return new Map(slots);
}

function textFaults(text: unknown, slot: Slot, plurals: Intl.PluralRules): string[] {
  if (typeof text !== 'string') return [`must be text in quotes, not ${show(text)}`];
  if (!text.trim()) return ['is empty'];
  const known = placeholdersOf(`${slot.model}`);
  const used = placeholdersOf(text);
  const needed = new Set(slot.isOptional ? [] : known);
  // It stands for a sentence in English.
  needed.delete('message');
  if (slot.form) known.add('count');
  // A form for one number alone can say it in words.
  if (slot.form && countsOf(slot.form, plurals).length === 1) needed.delete('count');
  const formats = [...text.matchAll(PLACEHOLDER)].flatMap(([, , format]) => format ?? []);
  const broken = text.replace(PLACEHOLDER, '').match(/{+[^{}]*}*|}+/g) ?? [];
  return [
    ...[...needed].filter((name) => !used.has(name)).map((n) => `missing placeholder {{${n}}}`),
    ...[...used].filter((name) => !known.has(name)).map((n) => `unknown placeholder {{${n}}}`),
    ...formats
      .filter((format) => format !== 'number' && format !== 'list')
      .map((format) => `unknown format "${format}"; there are "number" and "list"`),
    ...broken.map((part) => `broken placeholder ${part}`),
  ];
}

function missingFault({ model, form }: Slot, plurals: Intl.PluralRules): string {
  if (!form) return typeof model === 'string' ? 'missing message' : 'missing group of messages';
  const counts = countsOf(form, plurals);
  return `missing plural form, for ${counts.length ? `a count such as ${counts.join(', ')}` : 'fractions'}`;
}

function groupFaults(
  template: Messages,
  given: Readonly<Record<string, unknown>>,
  plurals: Intl.PluralRules,
  prefix = '',
): string[] {
  const slots = slotsOf(template, given, plurals);
  const missing = [...slots].filter(([name]) => !Object.hasOwn(given, name));

  function optionalSlot(name: string): Slot | undefined {
    // A name with its group in front is never read.
    const rule = !name.includes('.') && OPTIONAL.find(([pattern]) => pattern.test(prefix + name));
    return rule ? { model: template[rule[1] ?? ''] ?? '', isOptional: true } : undefined;
  }

  function unknownFault(name: string): string {
    if (PLURAL_FORM.test(name) && slots.has(`${stemOf(name)}_other`))
      return `unknown plural form; ${plurals.resolvedOptions().locale} does not have it`;
    const near = nearest(
      name,
      missing.map(([other]) => other),
    );
    return near ? `unknown message; did you mean ${prefix}${near}?` : 'unknown message';
  }

  const faults = Object.entries(given).flatMap(([name, value]) => {
    const slot = slots.get(name) ?? optionalSlot(name);
    const path = prefix + name;
    if (!slot) return `${path}: ${unknownFault(name)}`;
    if (typeof slot.model === 'string')
      return textFaults(value, slot, plurals).map((fault) => `${path}: ${fault}`);
    if (isRecord(value)) return groupFaults(slot.model, value, plurals, `${path}.`);
    return `${path}: must be a group of messages in braces, not ${show(value)}`;
  });
  return [
    ...faults,
    ...missing.map(([name, slot]) => `${prefix}${name}: ${missingFault(slot, plurals)}`),
  ];
}

/** For a tag that it does not know, `Intl` would take the plural rules of the machine's language. */
function isKnownLocale(locale: unknown): locale is string {
  try {
    return typeof locale === 'string' && Intl.PluralRules.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

/** One line for each fault of a translation, with the name of its message in front. */
export function faultsOf(language: unknown): string[] {
  if (!isRecord(language)) return [`must be messages in braces, not ${show(language)}`];
  const { locale } = language;
  if (!isKnownLocale(locale))
    return [`locale: must be the tag of a known language, such as "pt-BR", not ${show(locale)}`];
  return groupFaults(english, language, new Intl.PluralRules(locale));
}
