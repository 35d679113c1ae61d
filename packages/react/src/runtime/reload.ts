// Most browsers remember a failed `import()`, and fetch the code again only on a fresh page.
import type { Cleanup } from './dom';
import type { Runtime } from './runtime';

/** Sees that a runtime's game outlasts a reload. */
interface Keeper {
  canKeep(): boolean;
  /** Returns whether it has worked. */
  keep(): boolean;
}

const keepers = /* @__PURE__ */ new Map<Runtime, Keeper>();

export function keepThroughReload(runtime: Runtime, keeper: Keeper): Cleanup {
  keepers.set(runtime, keeper);
  return () => keepers.delete(runtime);
}

/** A match has no keeper, and would be lost. Offline, so would the page. */
export function canReload(runtime: Runtime): boolean {
  return navigator.onLine && (!runtime.game || !!keepers.get(runtime)?.canKeep());
}

export function reloadPage(): void {
  if ([...keepers.values()].every(({ keep }) => keep())) location.reload();
}
