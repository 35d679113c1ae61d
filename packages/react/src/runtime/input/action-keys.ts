// Turns the presses of keys, gamepad buttons and touch buttons into the actions of a game.
import type { Action, Game } from '@minofall/engine';
import { isDirection } from '../commands';
import { attempt } from '../controls';
import { gameOptionsOf } from '../next-game';
import type { Runtime } from '../runtime';

/** A person's tap lasts up to 130 ms, and a gamepad's may seem a frame longer. */
const LONGEST_TAP_MS = 150;

export interface ActionKeys {
  /** A new press, which acts even if another key holds the same action. */
  press(action: Action): void;
  /** For a key that was already down when play began or went on. */
  keepDown(action: Action): void;
  release(action: Action): void;
}

/**
 * In step mode a tap is one step, even with a handling that was tuned for play against the clock.
 * This gives the milliseconds for which a key's repeats must be held back for that, or 0.
 */
function extraWaitOf({ config }: Runtime, game: Game | null, action: Action): number {
  if (!game || game.settings.gravity || !(isDirection(action) || action === 'softDrop')) return 0;
  const { delay, softDrop } = game.getRepeat();
  const isHostsDelay = gameOptionsOf(null, config.get().props).repeat?.delay !== undefined;
  const skipsDelay = action === 'softDrop' && softDrop !== undefined;
  const repeatsEarly = skipsDelay || (delay < LONGEST_TAP_MS && !isHostsDelay);
  return repeatsEarly ? Math.max(delay, LONGEST_TAP_MS) : 0;
}

export function createActionKeys(runtime: Runtime, seat = 0): ActionKeys {
  const { state } = runtime.seatAt(seat);
  const timers = new Map<Action, ReturnType<typeof setTimeout>>();

  function stepThenHold(action: Action, waitMs: number): void {
    const { piece } = state.get();
    const hold = (): void => {
      // Down needs a new press for each piece.
      const isSpent = action === 'softDrop' && state.get().piece?.id !== piece?.id;
      if (runtime.isPersonPlaying && !isSpent) runtime.input('press', action, seat);
    };
    clearTimeout(timers.get(action));
    timers.set(action, setTimeout(hold, waitMs));
    runtime.input('dispatch', action, seat);
  }

  function keepDown(action: Action): void {
    if (!runtime.isPersonPlaying) return;
    const waitMs = extraWaitOf(runtime, runtime.gameAt(seat), action);
    if (!waitMs) runtime.input('press', action, seat);
    else if (!state.get().countdown) stepThenHold(action, waitMs);
  }

  function release(action: Action): void {
    clearTimeout(timers.get(action));
    runtime.input('release', action, seat);
  }

  return {
    keepDown,
    release,
    press(action) {
      if (!runtime.isPersonPlaying) return;
      runtime.atOnce(() => {
        release(action);
        attempt(runtime, action, () => keepDown(action), seat);
      });
    },
  };
}
