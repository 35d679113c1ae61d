// What the checks of props are built from.

/** Throws for a value that cannot work. */
export type Check = (name: string, value: unknown) => void;

/** The most characters of a value that an error quotes. */
const LONGEST_VALUE = 120;

function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  try {
    const isData = typeof value === 'string' || typeof value === 'object';
    return (isData ? JSON.stringify(value) : String(value)).slice(0, LONGEST_VALUE);
  } catch {
    return 'an object';
  }
}

export function reject(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`Minofall: ${name} must be ${allowed}, but got ${show(value)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mustBe(allowed: string, isAllowed: (value: unknown) => boolean): Check {
  return (name, value) => {
    if (!isAllowed(value)) reject(name, value, allowed);
  };
}

export function oneOf(values: readonly unknown[]): Check {
  return mustBe(values.map(show).join(' or '), (value) => values.includes(value));
}

export const aBoolean = /* @__PURE__ */ oneOf([true, false]);
export const aString = /* @__PURE__ */ mustBe('a string', (value) => typeof value === 'string');
export const aFunction = /* @__PURE__ */ mustBe(
  'a function',
  (value) => typeof value === 'function',
);

/** For a prop where `null` means none, as it does for React's own handlers and attributes. */
export function orNull(check: Check): Check {
  return (name, value) => {
    if (value !== null) check(name, value);
  };
}

export function between(least: number, most: number): Check {
  return mustBe(
    `a number from ${least} to ${most}`,
    (value) => typeof value === 'number' && value >= least && value <= most,
  );
}

/** An object with only these members, any of which may be left out. */
export function objectWith(members: Readonly<Record<string, Check>>): Check {
  return (name, value) => {
    if (!isRecord(value)) reject(name, value, `an object with ${Object.keys(members).join(', ')}`);
    for (const [key, member] of Object.entries(value)) {
      oneOf(Object.keys(members))(`each name in ${name}`, key);
      if (member !== undefined) members[key]?.(`${name}.${key}`, member);
    }
  };
}
