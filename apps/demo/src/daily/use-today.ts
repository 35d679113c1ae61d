import { useSyncExternalStore } from 'react';
import { dayAt } from './days';

// One long timer would miss midnight on a device that sleeps.
const CHECK_MS = 1000;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, CHECK_MS);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(subscribe, () => dayAt(Date.now()));
}
