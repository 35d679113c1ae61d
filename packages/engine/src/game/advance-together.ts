import { callEach } from '../core/emitter';
import { checkTimeStep, reject } from '../core/options';
import { MAX_ADVANCE_MS } from './constants';

/** What keeps time: a game, a match or a replay's player. It has no timer of its own. */
export interface Clock {
  /** Lets milliseconds pass, a day at most in one call. Throws if negative or not finite. */
  advance(ms: number): void;
  /**
   * The milliseconds until the state can next change with no input, or `Infinity`. It may be early,
   * but is never late. Ask again after any input.
   */
  timeUntilDue(): number;
}

/** Something that presses keys as time passes, such as a pilot. */
export interface Actor {
  /** Whole milliseconds until `act` has something to do, or `Infinity`. */
  timeUntilDue(): number;
  /** Presses what is due at this instant, if anything is. It lets no time pass. */
  act(): void;
}

/** A match has this method. Its garbage and listeners wait until all of `moves` have been made. */
export const AT_ONCE: unique symbol = /* @__PURE__ */ Symbol.for('minofall.atOnce');

interface SharedClock extends Clock {
  [AT_ONCE]?(moves: () => void): void;
}

function actTogether(clock: SharedClock, pilots: readonly Actor[]): void {
  const moves = (): void => callEach(pilots, (pilot) => pilot.act());
  if (pilots.length > 1 && clock[AT_ONCE]) clock[AT_ONCE](moves);
  else moves();
}

/**
 * Call this in place of `clock.advance`. It lets time pass, and has each pilot press its keys at
 * their own milliseconds. Neither how time is sliced nor the order of `pilots` changes the result.
 */
export function advanceTogether(clock: Clock, pilots: readonly Actor[], ms: number): void {
  if (!clock?.advance) reject('clock', clock, 'a game or a match');
  if (!pilots?.every?.((pilot) => pilot?.act)) reject('pilots', pilots, 'a list of pilots');
  checkTimeStep(ms);
  actTogether(clock, pilots);
  for (let left = Math.min(ms, MAX_ADVANCE_MS); left > 0; ) {
    const untilPress = Math.min(...pilots.map((pilot) => pilot.timeUntilDue()));
    const step = Math.min(left, Math.max(1, untilPress));
    clock.advance(step);
    left -= step;
    actTogether(clock, pilots);
  }
}
