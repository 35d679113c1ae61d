// Most browsers remember a failed `import()`, and fetch the code again only on a fresh page.
import type { Cleanup } from './dom';
import type { Seat } from './seat';

/** Sees that a seat's game outlasts a reload. */
interface Keeper {
  canKeep(): boolean;
  /** Returns whether it has worked. */
  keep(): boolean;
}

const keepers = /* @__PURE__ */ new Map<Seat, Keeper>();

export function keepThroughReload(seat: Seat, keeper: Keeper): Cleanup {
  keepers.set(seat, keeper);
  return () => keepers.delete(seat);
}

/** A match has no keeper, and would be lost. Offline, so would the page. */
export function canReload(seat: Seat): boolean {
  return navigator.onLine && (!seat.game || !!keepers.get(seat)?.canKeep());
}

export function reloadPage(): void {
  if ([...keepers.values()].every(({ keep }) => keep())) location.reload();
}
