// What the checks of props are built from. Each error is the engine's `reject`.
import { checkFunction, checkNumber, isRecord, reject, show } from '@minofall/engine/internal';

/** Throws for a value that cannot work. */
export type Check = (name: string, value: unknown) => void;

export function mustBe(allowed: string, isAllowed: (value: unknown) => boolean): Check {
  return (name, value) => {
    if (!isAllowed(value)) reject(name, value, allowed);
  };
}

export function oneOf(values: readonly unknown[]): Check {
  return mustBe(values.map(show).join(' or '), (value) => values.includes(value));
}

export function between(least: number, most: number): Check {
  return (name, value) => checkNumber(name, value as number, least, most);
}

/** For a prop where `null` means none, as it does for React's own handlers and attributes. */
export function orNull(check: Check): Check {
  return (name, value) => {
    if (value !== null) check(name, value);
  };
}

export const aBoolean = /* @__PURE__ */ oneOf([true, false]);
export const aString = /* @__PURE__ */ mustBe('a string', (value) => typeof value === 'string');
export const aFunction: Check = checkFunction;
export const aFlag = /* @__PURE__ */ orNull(aBoolean);
export const aCallback = /* @__PURE__ */ orNull(aFunction);

export function hasMethods(name: string, value: unknown, methods: readonly string[]): void {
  if (!isRecord(value)) reject(name, value, `an object with ${methods.join(' and ')}`);
  for (const method of methods) aFunction(`${name}.${method}`, value[method]);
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

type PropChecks = Readonly<Record<string, (name: string, value: unknown, props: never) => void>>;

/** Checks each prop that is given, in the order of the checks. Returns the props that have none. */
export function checkEach(checks: PropChecks, props: object): Record<string, unknown> {
  for (const [name, check] of Object.entries(checks)) {
    const value: unknown = Reflect.get(props, name);
    if (value !== undefined) check(name, value, props as never);
  }
  return Object.fromEntries(Object.entries(props).filter(([name]) => !(name in checks)));
}
