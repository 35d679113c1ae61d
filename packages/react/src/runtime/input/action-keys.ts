// Turns the presses of keys, gamepad buttons and touch buttons into the actions of a game.
import type { Action } from '@minofall/engine';
import { isDirection } from '../commands';
import { noteAttempt } from '../controls';
import type { Seat } from '../seat';
import { gameOptionsOf } from '../setup';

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
function extraWaitOf({ game, preferences }: Seat, action: Action): number {
  if (!game || game.settings.gravity || !(isDirection(action) || action === 'softDrop')) return 0;
  const { delay, softDrop } = game.getRepeat();
  const isHostsDelay = gameOptionsOf(null, preferences.get().props).repeat?.delay !== undefined;
  const skipsDelay = action === 'softDrop' && softDrop !== undefined;
  const repeatsEarly = skipsDelay || (delay < LONGEST_TAP_MS && !isHostsDelay);
  return repeatsEarly ? Math.max(delay, LONGEST_TAP_MS) : 0;
}

export function createActionKeys(seat: Seat): ActionKeys {
  const timers = new Map<Action, ReturnType<typeof setTimeout>>();

  function stepThenHold(action: Action, waitMs: number): void {
    const { piece } = seat.state.get();
    const hold = (): void => {
      // Down needs a new press for each piece.
      const isSpent = action === 'softDrop' && seat.state.get().piece?.id !== piece?.id;
      if (seat.isPersonPlaying && !isSpent) seat.input('press', action);
    };
    clearTimeout(timers.get(action));
    timers.set(action, setTimeout(hold, waitMs));
    seat.input('dispatch', action);
  }

  function keepDown(action: Action): void {
    if (!seat.isPersonPlaying) return;
    const waitMs = extraWaitOf(seat, action);
    if (!waitMs) seat.input('press', action);
    else if (!seat.state.get().countdown) stepThenHold(action, waitMs);
  }

  function release(action: Action): void {
    clearTimeout(timers.get(action));
    seat.input('release', action);
  }

  return {
    keepDown,
    release,
    press(action) {
      if (!seat.isPersonPlaying) return;
      release(action);
      noteAttempt(seat, action);
      keepDown(action);
    },
  };
}
