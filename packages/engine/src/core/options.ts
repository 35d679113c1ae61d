/** The most characters of a value that an error quotes. */
const LONGEST_VALUE = 120;

/** A value as an error quotes it. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  try {
    const isData = typeof value === 'string' || typeof value === 'object';
    return (isData ? JSON.stringify(value) : String(value)).slice(0, LONGEST_VALUE);
  } catch {
    return 'an object';
  }
}

/** Throws the error that every bad option gets: its name, its value and what is allowed. */
export function reject(option: string, value: unknown, allowed: string): never {
  throw new RangeError(`Minofall: ${option} must be ${allowed}, but got ${show(value)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkFinite(option: string, value: number): void {
  if (!Number.isFinite(value)) reject(option, value, 'a finite number');
}

/** For the argument of any `advance`. */
export function checkTimeStep(ms: number): void {
  if (!Number.isFinite(ms) || ms < 0) reject('the time', ms, 'a finite number of ms, 0 or more');
}

export function checkNumber(option: string, value: number, min: number, max: number): void {
  if (!Number.isFinite(value) || value < min || value > max) {
    reject(option, value, `a number from ${min} to ${max}`);
  }
}

export function checkInteger(option: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    reject(option, value, `a whole number from ${min} to ${max}`);
  }
}

export function checkFunction(option: string, value: unknown): void {
  if (typeof value !== 'function') reject(option, value, 'a function');
}

export function checkOneOf<T>(option: string, value: T, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  const list = allowed.map(show).join(', ');
  return reject(option, value, list ? `one of ${list}` : 'left out, as there are none');
}

/**
 * Fills in what is missing or `undefined`. Throws for an unknown name, and for a non-boolean where
 * the default is a boolean. In that error, `prefix` goes before the option's name.
 */
export function withDefaults<T extends object>(
  owner: string,
  given: object,
  defaults: T,
  prefix = '',
): T {
  if (!isRecord(given)) reject(owner, given, 'an object');
  const options = { ...defaults } as Record<string, unknown>;
  for (const [name, value] of Object.entries(given)) {
    checkOneOf(`each name in ${owner}`, name, Object.keys(defaults));
    if (value === undefined) continue;
    if (typeof options[name] === 'boolean') checkOneOf(prefix + name, value, [true, false]);
    options[name] = value;
  }
  return options as T;
}
