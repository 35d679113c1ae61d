// Gives each component on a page a kept seat of its own. They are told apart by the order in which
// they mount, which a reload repeats.
import type { Cleanup } from '@minofall/react/internal';
import type { SeatStorage } from '../connection/kept-seat';

const claimed = /* @__PURE__ */ new Set<string>();

export interface OwnSeatStorage extends SeatStorage {
  /** Takes the first place that no other component of this server has, until the cleanup. */
  claim(): Cleanup;
}

export function createSeatStorage(server: string): OwnSeatStorage {
  let slot = 0;
  const keyOf = (key: string): string => `${key}#${slot}`;
  return {
    getItem: (key) => sessionStorage.getItem(keyOf(key)),
    setItem: (key, value) => sessionStorage.setItem(keyOf(key), value),
    removeItem: (key) => sessionStorage.removeItem(keyOf(key)),
    claim() {
      slot = 0;
      while (claimed.has(keyOf(server))) slot++;
      const place = keyOf(server);
      claimed.add(place);
      return () => claimed.delete(place);
    },
  };
}
