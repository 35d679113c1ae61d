/** The values that a parameter of a link can take, and how to parse one. */
export interface ParamType<Value> {
  /** Finishes the sentence "It must be …". */
  readonly allowed: string;
  parse(text: string): Value | undefined;
}

const MAX_QUOTE_LENGTH = 40;

function tidy(text: string): string {
  return text.trim().toLowerCase();
}

function quote(text: string): string {
  const characters = [...text];
  const isLong = characters.length > MAX_QUOTE_LENGTH;
  return `“${isLong ? `${characters.slice(0, MAX_QUOTE_LENGTH).join('')}…` : text}”`;
}

export function oneOf<Word extends string>(words: readonly Word[]): ParamType<Word> {
  return {
    allowed: new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words),
    parse: (text) => words.find((word) => tidy(word) === tidy(text)),
  };
}

function between(kind: string, form: RegExp, min: number, max: number): ParamType<number> {
  return {
    allowed: `${kind} from ${min} to ${max}`,
    parse(text) {
      const value = Number(text);
      return form.test(text.trim()) && value >= min && value <= max ? value : undefined;
    },
  };
}

export function integerFrom(min: number, max: number): ParamType<number> {
  return between('a whole number', /^\d+$/, min, max);
}

export function numberFrom(min: number, max: number): ParamType<number> {
  return between('a number', /^\d*\.?\d+$/, min, max);
}

export function textUpTo(length: number): ParamType<string> {
  return {
    allowed: `at most ${length} characters long`,
    parse: (text) => (text.length <= length ? text : undefined),
  };
}

/** Accepts any text. It is for a parameter that has its own parser and error messages. */
export const ANY_TEXT: ParamType<string | null> = { allowed: 'text', parse: (text) => text };

/** A bare name, as in `?ghost`, means true. */
export const FLAG: ParamType<boolean> = {
  allowed: 'true or false',
  parse(text) {
    if (['true', '1', ''].includes(tidy(text))) return true;
    return ['false', '0'].includes(tidy(text)) ? false : undefined;
  },
};

export interface ParamReader {
  /** The parameter's value, or `fallback` if it is missing or bad. */
  read<Value>(name: string, type: ParamType<Value>, fallback: Value): Value;
  /** A sentence for each bad value, and for each parameter that was never read. */
  notes(): string[];
}

/** Names match in any letter case. Of a parameter that is given twice, the last counts. */
export function readParams(query: URLSearchParams): ParamReader {
  const unread = new Map([...query].map(([name, text]) => [tidy(name), { name, text }]));
  const complaints: string[] = [];
  return {
    read(name, type, fallback) {
      const given = unread.get(tidy(name));
      if (!given) return fallback;
      unread.delete(tidy(name));
      const value = type.parse(given.text);
      if (value !== undefined) return value;
      const instead = fallback === '' ? 'none' : fallback;
      complaints.push(
        `${name} must be ${type.allowed}, not ${quote(given.text)}. Using ${instead}.`,
      );
      return fallback;
    },
    notes: () => [
      ...complaints,
      ...[...unread.values()].map(({ name }) => `${quote(name)} has no effect here.`),
    ],
  };
}
