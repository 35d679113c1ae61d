import type { Cleanup } from '../../session/dom';
import type { Session } from '../../session/session';

// After a game, its controls stay dead until the player has left them alone for this long.
const QUIET_MS = 700;

export interface MashFilter {
  /** Notes a press, and tells whether it still belongs to the game that has ended. */
  swallows(): boolean;
  stop(): void;
  readonly detach: Cleanup;
}

export function createMashFilter(session: Session): MashFilter {
  let lastAt = session.state.get().status === 'over' ? performance.now() : -Infinity;
  return {
    swallows() {
      const isMashed = performance.now() - lastAt < QUIET_MS;
      if (isMashed) lastAt = performance.now();
      return isMashed;
    },
    stop() {
      lastAt = -Infinity;
    },
    detach: session.events.subscribe(({ type }) => {
      if (type === 'gameOver') lastAt = performance.now();
    }),
  };
}
