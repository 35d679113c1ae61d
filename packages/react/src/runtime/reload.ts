// Most browsers remember a failed `import()`, and fetch the code again only on a fresh page.
import type { Cleanup } from './dom';
import type { Runtime } from './runtime';

/** Sees that a runtime's game outlasts a reload. */
interface Carrier {
  canCarry(): boolean;
  /** Returns whether it has worked. */
  carry(): boolean;
}

const carriers = /* @__PURE__ */ new Map<Runtime, Carrier>();

export function addCarrier(runtime: Runtime, carrier: Carrier): Cleanup {
  carriers.set(runtime, carrier);
  return () => carriers.delete(runtime);
}

/** A match has no carrier, and would be lost. Offline, so would the page. */
export function canReload(runtime: Runtime): boolean {
  return navigator.onLine && (!runtime.game || !!carriers.get(runtime)?.canCarry());
}

export function reloadPage(): void {
  if ([...carriers.values()].every(({ carry }) => carry())) location.reload();
}
