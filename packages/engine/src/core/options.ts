function show(value: unknown): string {
  try {
    const isData = typeof value === 'string' || typeof value === 'object';
    return (isData ? JSON.stringify(value) : String(value)).slice(0, 120);
  } catch {
    return typeof value;
  }
}

/** Throws the error that every bad option gets: its name, its value and what is allowed. */
export function reject(option: string, value: unknown, allowed: string): never {
  throw new RangeError(`Minofall: ${option} must be ${allowed}, but got ${show(value)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkNumber(option: string, value: number, min: number, max: number): number {
  return typeof value === 'number' && value >= min && value <= max
    ? value
    : reject(option, value, `a number from ${min} to ${max}`);
}

export function checkInteger(option: string, value: number, min: number, max: number): number {
  return Number.isInteger(value) && value >= min && value <= max
    ? value
    : reject(option, value, `a whole number from ${min} to ${max}`);
}

export function checkOneOf<T>(option: string, value: T, allowed: readonly T[]): T {
  return allowed.includes(value)
    ? value
    : reject(option, value, `one of ${allowed.map(show).join(', ')}`);
}

export function checkBoolean(option: string, value: boolean): boolean {
  return checkOneOf(option, value, [true, false]);
}

/** Fills in what is missing or `undefined`, and refuses names that `defaults` lacks. */
export function withDefaults<T extends object>(owner: string, given: object, defaults: T): T {
  if (!isRecord(given)) reject(owner, given, 'an object');
  const options = { ...defaults };
  for (const name of Object.keys(given)) {
    checkOneOf(`each name in ${owner}`, name, Object.keys(defaults));
    if (given[name] !== undefined) options[name as keyof T] = given[name] as T[keyof T];
  }
  return options;
}

/** The whole numbers from `first` to `last`, counting up or down. */
export function range(first: number, last: number): number[] {
  const step = Math.sign(last - first);
  const numbers = [first];
  for (let value = first; value !== last; ) {
    value += step;
    numbers.push(value);
  }
  return numbers;
}
