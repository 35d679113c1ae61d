// A player is often still pressing keys when a game ends. Those presses must not work the result.
import type { Cleanup } from '../runtime/dom';
import type { Seat } from '../runtime/seat';

/** After a game, its controls are ignored until the player has left them alone for this long. */
const QUIET_MS = 700;

interface MashFilter {
  /** Notes a press, and returns whether it still belongs to the game that has ended. */
  swallows(quietMs?: number): boolean;
  /** Lets every press through, until the next game ends. */
  stop(): void;
  readonly detach: Cleanup;
}

export function createMashFilter(seat: Seat): MashFilter {
  let lastAt = seat.state.get().status === 'over' ? performance.now() : -Infinity;
  return {
    swallows(quietMs = QUIET_MS) {
      const isMashed = performance.now() - lastAt < quietMs;
      if (isMashed) lastAt = performance.now();
      return isMashed;
    },
    stop() {
      lastAt = -Infinity;
    },
    detach: seat.events.subscribe(({ type }) => {
      if (type === 'gameOver') lastAt = performance.now();
    }),
  };
}
