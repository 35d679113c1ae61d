// Reads messages in the layout of i18next's JSON, version 4.

/** Texts by name. Some are in a group, such as `keyNames`. */
export interface Messages {
  readonly [name: string]: string | Messages;
}

/** A translation, as plain JSON. A message that it lacks is shown in English. */
export interface TetrisLanguage extends Messages {
  /** The language tag for `lang`, and for plural forms and the formats of numbers and dates. */
  readonly locale: string;
}

/** For the placeholders. `count` also picks a plural form, and `context` a variant if there is one. */
export interface Values {
  readonly [name: string]: string | number | readonly string[];
}

/** Matches `{{name}}`, `{{name, number}}` and `{{name, list}}`. */
export const PLACEHOLDER = /{{\s*(\w+)\s*(?:,\s*(\w+)\s*)?}}/g;

const pluralRules = /* @__PURE__ */ new Map<string, Intl.PluralRules>();

/** Making the rules takes far longer than using them, and speech needs them during play. */
function pluralFormOf(count: number, locale: string): Intl.LDMLPluralRule {
  const rules = pluralRules.get(locale) ?? new Intl.PluralRules(locale);
  pluralRules.set(locale, rules);
  return rules.select(count);
}

/** The message with its placeholders filled in, or `undefined` if there is none of this name. */
export function formatMessage(
  messages: Messages,
  locale: string,
  name: string,
  values: Values = {},
): string | undefined {
  const { count, context } = values;
  const forms = typeof count === 'number' ? [`_${pluralFormOf(count, locale)}`, '_other'] : [];
  const message = (context ? [`${name}_${context}`, name] : [name])
    .flatMap((variant) => [...forms, ''].map((form) => messages[variant + form]))
    .find((text) => typeof text === 'string');
  return message?.replace(PLACEHOLDER, (placeholder, key: string, format?: string) => {
    const value = values[key] ?? placeholder;
    if (Array.isArray(value)) return new Intl.ListFormat(locale).format(value);
    return format === 'number' ? value.toLocaleString(locale) : `${value}`;
  });
}
