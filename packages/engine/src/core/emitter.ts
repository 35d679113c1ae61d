export interface Emitter<T> {
  /** Returns its unsubscribe. One function may listen twice. */
  subscribe(listener: (value: T) => void): () => void;
  /** Calls the listeners in the order in which they came. Their errors are as for `callEach`. */
  emit(value: T): void;
  hasListeners(): boolean;
}

/** One call's error does not stop the others. The first error is thrown after the last call. */
export function callEach<T>(items: readonly T[], call: (item: T) => void): void {
  let failure: { readonly error: unknown } | undefined;
  for (const item of items) {
    try {
      call(item);
    } catch (error) {
      failure ??= { error };
    }
  }
  if (failure) throw failure.error;
}

/** A listener that is added during an `emit` misses that value, and so does one that is removed. */
export function createEmitter<T>(): Emitter<T> {
  // The list is replaced and never changed, so an `emit` goes through the one that it began with.
  let entries: readonly { listener: ((value: T) => void) | null }[] = [];
  return {
    subscribe(listener) {
      const entry: (typeof entries)[number] = { listener };
      entries = [...entries, entry];
      return () => {
        entry.listener = null;
        entries = entries.filter((each) => each !== entry);
      };
    },
    emit: (value) => callEach(entries, ({ listener }) => listener?.(value)),
    hasListeners: () => entries.length > 0,
  };
}
