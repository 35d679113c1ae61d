export const freeze: typeof Object.freeze = Object.freeze;

/** Freezes plain data and everything inside it. */
export function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(freeze(value as object)).forEach(deepFreeze);
  return value;
}
