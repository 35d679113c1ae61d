import { useSyncExternalStore } from 'react';

// One long timer would miss midnight on a device that sleeps.
const CHECK_MS = 1000;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_MS);
  return () => clearInterval(timer);
}

/** What `read` makes of the present time. It renders again only when that changes. */
export function useClock(read: (time: number) => string): string {
  return useSyncExternalStore(subscribe, () => read(Date.now()));
}
