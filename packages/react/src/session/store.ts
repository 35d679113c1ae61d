export interface Emitter<T> {
  emit(value: T): void;
  subscribe(listener: (value: T) => void): () => void;
}

export interface Store<T> {
  get(): T;
  /** Changes some fields. Listeners hear of it only if one of them differs. */
  set(changes: Partial<T>): void;
  subscribe(listener: (value: T) => void): () => void;
}

export function createEmitter<T>(): Emitter<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    emit(value) {
      for (const listener of listeners) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function createStore<T extends object>(initial: T): Store<T> {
  const { emit, subscribe } = createEmitter<T>();
  let value = initial;
  return {
    get: () => value,
    set(changes) {
      const names = Object.keys(changes) as (keyof T)[];
      if (names.every((name) => changes[name] === value[name])) return;
      value = Object.freeze({ ...value, ...changes });
      emit(value);
    },
    subscribe,
  };
}
