import { useSyncExternalStore } from 'react';

const subscribe = () => (): void => {};

/** True on a server and during hydration. Preact reads the first snapshot on a server too. */
export function useIsServerHtml(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => typeof document === 'undefined',
    () => true,
  );
}
