// Most browsers remember a failed `import()`, and fetch the code again only on a fresh page.
import type { Cleanup } from './dom';
import type { Seat } from './seat';

/** For each mounted seat whose game can outlast a reload, the function that stores it. */
const keepers = /* @__PURE__ */ new Map<Seat, () => void>();

export function keepThroughReload(seat: Seat, keep: () => void): Cleanup {
  keepers.set(seat, keep);
  return () => keepers.delete(seat);
}

/** A match, and a game of the host's own, would be lost. Offline, so would the page. */
export function canReload(seat: Seat): boolean {
  const isKept = keepers.has(seat) && !seat.preferences.get().props.game;
  return navigator.onLine && (!seat.game || isKept);
}

export function reloadPage(): void {
  for (const keep of keepers.values()) keep();
  location.reload();
}
