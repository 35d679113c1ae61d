// A player is often still pressing keys when a game ends or a screen closes. Those presses must
// not work what comes next.
import { type Cleanup, listen } from '../dom';
import type { Runtime } from '../runtime';

/** After a game, its controls are ignored until the player has left them alone for this long. */
const QUIET_MS = 700;

interface MashFilter {
  /** Notes a press, and returns whether it still belongs to the game that has ended. */
  swallows(quietMs?: number): boolean;
  /** Lets every press through, until the next game ends. */
  stop(): void;
  readonly detach: Cleanup;
}

interface EscapeFilter {
  /** Whether an Esc that goes down now is a bounce of the last one, or half of a double press. */
  isEcho(): boolean;
  readonly detach: Cleanup;
}

/** Esc closes a screen and ends Quatris, so one press too many must not do both. */
export function createEscapeFilter(root: HTMLElement): EscapeFilter {
  let upAt = -Infinity;
  return {
    isEcho: () => performance.now() - upAt < QUIET_MS,
    detach: listen(root, 'keyup', ({ code }) => {
      upAt = code === 'Escape' ? performance.now() : -Infinity;
    }),
  };
}

export function createMashFilter(runtime: Runtime): MashFilter {
  let lastAt = runtime.state.get().status === 'over' ? performance.now() : -Infinity;
  return {
    swallows(quietMs = QUIET_MS) {
      const isMashed = performance.now() - lastAt < quietMs;
      if (isMashed) lastAt = performance.now();
      return isMashed;
    },
    stop() {
      lastAt = -Infinity;
    },
    detach: runtime.events.subscribe(({ type }) => {
      if (type === 'gameOver') lastAt = performance.now();
    }),
  };
}
