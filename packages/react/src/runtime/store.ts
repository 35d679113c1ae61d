import { createEmitter } from '@minofall/engine/internal';
import { type Cleanup, combine } from './dom';

export interface Subscribable<T> {
  subscribe(listener: (value: T) => void): Cleanup;
}

export interface ReadonlyStore<T> extends Subscribable<void> {
  get(): T;
  /** The first value. A server renders it, so a part that hydrates late must render it too. */
  readonly initial: T;
}

export interface Store<T> extends ReadonlyStore<T> {
  /** Changes some fields. Listeners are called only if one of them differs. */
  set(changes: Partial<T>): void;
}

export function createStore<T extends object>(initial: T): Store<T> {
  const { emit, subscribe } = createEmitter<void>();
  let value = initial;
  return {
    initial,
    get: () => value,
    set(changes) {
      const names = Object.keys(changes) as (keyof T)[];
      if (names.every((name) => changes[name] === value[name])) return;
      value = Object.freeze({ ...value, ...changes });
      emit();
    },
    subscribe,
  };
}

/** The same store, but its listeners hear nothing of a change to the field `ignored` alone. */
export function withoutField<T extends object, Name extends keyof T>(
  store: ReadonlyStore<T>,
  ignored: Name,
): ReadonlyStore<Omit<T, Name>> {
  const { emit, subscribe } = createEmitter<void>();
  const names = (Object.keys(store.initial) as (keyof T)[]).filter((name) => name !== ignored);
  let last = store.initial;
  store.subscribe(() => {
    const before = last;
    last = store.get();
    if (names.some((name) => last[name] !== before[name])) emit();
  });
  return { ...store, subscribe };
}

/** Calls `listener` whenever the selected value changes. */
export function onChange<T, Selected>(
  store: ReadonlyStore<T>,
  select: (value: T) => Selected,
  listener: (selected: Selected) => void,
): Cleanup {
  let last = select(store.get());
  return store.subscribe(() => {
    const selected = select(store.get());
    if (Object.is(selected, last)) return;
    last = selected;
    listener(selected);
  });
}

/** Calls `listener` now, and after every change of any of the stores. */
export function watch(stores: readonly Subscribable<void>[], listener: () => void): Cleanup {
  const stop = combine(...stores.map((store) => store.subscribe(listener)));
  listener();
  return stop;
}
