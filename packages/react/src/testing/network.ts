// Stands between the component and the code that it loads on demand. It must run before
// the component's modules do, so import it in `vi.hoisted`.
import { act } from '@testing-library/react';
import { afterEach, vi } from 'vitest';
import * as loader from '../runtime/on-demand';

/** With `'empty'` a failed import gives `undefined`, as it can under Vite. */
let state: 'online' | 'offline' | 'slow' | 'empty' = 'online';
let waiting: (() => void)[] = [];

export const network = {
  requests: 0,

  /** Requests that were waiting on a slow network get the new state's answer. */
  set(next: typeof state) {
    state = next;
    return act(async () => {
      if (next !== 'slow') for (const go of waiting.splice(0)) go();
      await vi.dynamicImportSettled();
    });
  },
};

const throughNetwork = (fetchModule) => async () => {
  network.requests++;
  const module = await fetchModule();
  if (state === 'slow') await new Promise<void>((go) => waiting.push(go));
  if (state === 'offline') throw new TypeError('Failed to fetch');
  return state === 'empty' ? undefined : module;
};

// A mock made by `vi.mock` would stay for the later files of this process.
const { onDemand } = loader;
Object.defineProperty(loader, 'onDemand', {
  value: (fetchModule) => onDemand(throughNetwork(fetchModule)),
});

afterEach(() => {
  state = 'online';
  waiting = [];
  network.requests = 0;
});
