/** The error reaches the page as an uncaught one, but only after the game has finished its work. */
export function guard(callback: (...values: unknown[]) => unknown): typeof callback {
  return (...values) => {
    try {
      callback(...values);
    } catch (error) {
      setTimeout(() => {
        throw error;
      });
    }
  };
}

/** The same props, in which a callback that throws stops neither the game nor another callback. */
export function guardCallbacks<Props extends object>(props: Props): Props {
  const callbacks = Object.entries(props).filter(
    ([name, value]) => /^on[A-Z]/.test(name) && typeof value === 'function',
  );
  const guarded = callbacks.map(([name, callback]) => [name, guard(callback)]);
  return { ...props, ...Object.fromEntries(guarded) };
}
