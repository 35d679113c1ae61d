import { useSyncExternalStore } from 'react';

type Preference<Value> = [use: () => Value | undefined, choose: (value?: Value) => void];

/** A choice for the whole site. `minofall.demo.NAME` holds `{ "version": 1, NAME: value }`. */
export function createPreference<Value>(
  name: string,
  isValid: (value: Value) => boolean,
): Preference<Value> {
  const key = `minofall.demo.${name}`;
  const listeners = new Set<() => void>();
  let chosen = read();

  function read(): Value | undefined {
    try {
      const { version, [name]: value } = JSON.parse(localStorage.getItem(key) ?? '{}');
      return version === 1 && isValid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function choose(value?: Value): void {
    chosen = value;
    try {
      localStorage.setItem(key, JSON.stringify({ version: 1, [name]: value }));
    } catch {
      // The choice still lasts until the page closes.
    }
    for (const listener of listeners) listener();
  }

  const usePreference = () => useSyncExternalStore(subscribe, () => chosen);
  return [usePreference, choose];
}
