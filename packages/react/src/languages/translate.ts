// Sets of strings, and the labels that they give in a language.
import { formatMessage, type Messages, type TetrisLanguage, type Values } from './messages';

/** The props that choose a game's words. */
export interface Wording {
  readonly language?: TetrisLanguage | undefined;
  readonly labels?: object | undefined;
}

/** The English messages that some code needs, and the labels `T` that are made from them. */
export interface Strings<T> {
  readonly english: Messages;
  labelsIn(messages: Messages, locale: string): T;
}

/** What `translate` gives for a set. */
export type LabelsOf<Set> = Set extends Strings<infer T> ? T & Texts<'locale'> : never;

export type Texts<Name extends PropertyKey> = { readonly [Key in Name]: string };
type WithoutPlural<Name> = Name extends `${infer Stem}_${'one' | 'other'}` ? Stem : Name;
type Joined<Sets> = Sets extends [Strings<infer T>, ...infer Rest] ? T & Joined<Rest> : unknown;

/** Lays one table over another, and each of its groups over the group of the same name. */
function merge<T extends object>(under: T, over: object): T {
  const given = Object.entries(over).filter(([, value]) => value !== undefined);
  const merged = given.map(([name, value]) => {
    const group: unknown = under[name as keyof T];
    return [name, group && typeof group === 'object' ? merge(group, value) : value];
  });
  return { ...under, ...Object.fromEntries(merged) };
}

/**
 * Each message is a label, unless its name has a `_`, which marks a plural form or a variant.
 * `build` adds the labels that are functions, each in place of any message of the same name.
 */
export function defineStrings<Name extends string, Functions = unknown>(
  english: Texts<Name>,
  build?: (t: (name: WithoutPlural<Name>, values?: Values) => string) => Functions,
): Strings<Texts<Exclude<Name, `${string}_${string}` | keyof Functions>> & Functions> {
  return {
    english,
    labelsIn(messages, locale) {
      const t = (name: string, values?: Values): string =>
        formatMessage(messages, locale, name, values) ??
        formatMessage(english, 'en', name, values) ??
        name;
      const names = Object.keys(english).filter((name) => !name.includes('_'));
      return Object.assign(
        Object.fromEntries(names.map((name) => [name, t(name)])),
        build?.(t),
      ) as never;
    },
  };
}

/** Names by a key, to which a language may add keys that English lacks. */
export function defineNames(english: Texts<string>): Strings<Readonly<Record<string, string>>> {
  return { english, labelsIn: (names) => ({ ...english, ...names }) as Texts<string> };
}

/** Puts a set under a name, in a language and in the labels alike. */
export function inGroup<Name extends string, T>(
  name: Name,
  strings: Strings<T>,
): Strings<Record<Name, T>> {
  return {
    english: { [name]: strings.english },
    labelsIn({ [name]: group }, locale) {
      const labels = strings.labelsIn(typeof group === 'object' ? group : {}, locale);
      return { [name]: labels } as Record<Name, T>;
    },
  };
}

export function joinStrings<Sets extends Strings<object>[]>(...sets: Sets): Strings<Joined<Sets>> {
  return {
    english: sets.map(({ english }) => english).reduce(merge),
    labelsIn: (messages, locale) =>
      sets.map((set) => set.labelsIn(messages, locale)).reduce(merge) as Joined<Sets>,
  };
}

const results = /* @__PURE__ */ new WeakMap<object, WeakMap<object, object>>();

/** Calls `make` once for each pair of objects. */
function remember<T extends object>(first: object, second: object, make: () => T): T {
  const bySecond = results.get(first) ?? new WeakMap<object, object>();
  if (!bySecond.has(second)) results.set(first, bySecond.set(second, make()));
  return bySecond.get(second) as T;
}

const NO_LANGUAGE: TetrisLanguage = { locale: 'en' };

/** A set's labels in the language, under the host's own. The same objects give the same result. */
export function translate<T>(strings: Strings<T>, wording: Wording): T & Texts<'locale'> {
  const { language = NO_LANGUAGE, labels } = wording;
  const { locale } = language;
  const base = remember(strings, language, () => ({
    ...strings.labelsIn(language, locale),
    locale,
  }));
  return labels ? remember(base, labels, () => merge(base, labels)) : base;
}
