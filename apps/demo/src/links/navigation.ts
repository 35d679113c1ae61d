import { useMemo, useSyncExternalStore } from 'react';
import { hrefOf, parseRoute, type Route } from './route';

const listeners = new Set<() => void>();
let currentHash = location.hash;

function show(hash: string): void {
  currentHash = hash;
  for (const listener of listeners) listener();
}

addEventListener('hashchange', () => show(location.hash));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => currentHash);
  return useMemo(() => parseRoute(hash), [hash]);
}

/** Goes to a fragment. With `'replaceState'`, the Back button skips the one before. */
export function navigate(hash: string, how: 'pushState' | 'replaceState' = 'pushState'): void {
  try {
    history[how](null, '', hash);
  } catch {
    // Browsers refuse very long addresses and very frequent changes. The page changes all the same.
  }
  show(hash);
}

/** Replaces a parameter, in any letter case, in the current address. `undefined` takes it out. */
export function setParam(name: string, value: string | undefined): void {
  const { path, query } = parseRoute(currentHash);
  const kept = [...query].filter(([other]) => other.trim().toLowerCase() !== name);
  if (value === undefined && kept.length === query.size) return;
  navigate(hrefOf(path, { ...Object.fromEntries(kept), [name]: value }), 'replaceState');
}

/** The full address of a fragment, for sharing. */
export function absoluteLink(hash: string): string {
  return new URL(hash, location.href).href;
}
