import { createBackoff } from './backoff';
import { type Cleanup, combine, listen } from './dom';
import { createStore, type ReadonlyStore, watch } from './store';

/** After the last of these tries, only `load` or going online makes another. */
const RETRIES = { firstDelayMs: 1000, maxTries: 5 };

interface LoadState<Module> {
  readonly module: Module | undefined;
  readonly isLoading: boolean;
  /** How many tries have failed. It is 0 again once one succeeds. */
  readonly failures: number;
  /** The error of the last try that failed. */
  readonly cause: unknown;
}

/** Code that is fetched only when it is needed, and fetched again if that fails. */
export interface OnDemand<Module> extends ReadonlyStore<LoadState<Module>> {
  /** Fetches the code, unless it is here or on its way. */
  load(): void;
  /** Like `load`, but leaves a failure to the retries, so it can be called at every change. */
  loadOnce(): void;
  /** Tries again by itself after a failure, and when the network returns, until the cleanup. */
  keepTrying(window: Window): Cleanup;
}

/** Vite gives `undefined` for a failed import once the page has handled `vite:preloadError`. */
function checkModule<Module>(module: Module): Module {
  if (!module) throw new Error('Minofall: an import gave no module.');
  return module;
}

export function onDemand<Module>(fetchModule: () => Promise<Module>): OnDemand<Module> {
  const store = createStore<LoadState<Module>>({
    module: undefined,
    isLoading: false,
    failures: 0,
    cause: undefined,
  });

  function load(): void {
    const { module, isLoading, failures } = store.get();
    if (module || isLoading) return;
    fetchModule()
      .then(checkModule)
      .then(
        (module) => store.set({ module, isLoading: false, failures: 0 }),
        (cause) => store.set({ cause, isLoading: false, failures: failures + 1 }),
      );
    store.set({ isLoading: true });
  }

  function keepTrying(window: Window): Cleanup {
    const backoff = createBackoff(load, RETRIES);
    function schedule(): void {
      const { isLoading, failures } = store.get();
      if (!failures) backoff.reset();
      else if (!isLoading) backoff.fail();
    }
    return combine(
      watch([store], schedule),
      listen(window, 'online', () => store.get().failures && load()),
      backoff.reset,
    );
  }

  return {
    ...store,
    load,
    loadOnce() {
      if (!store.get().failures) load();
    },
    keepTrying,
  };
}
