import { reject } from '../core/options';
import { readEntry, readTime, type TimedChange } from '../formats/entries';
import { attempt, ensure, type ReadFailure, refuse } from '../formats/errors';
import { readNumber } from '../formats/fields';
import { TOLERANCE_MS } from '../game/constants';
import { startSimulation } from '../game/falling';
import { startHistory } from '../game/history';
import { createLog } from '../game/input-log';
import { type GameOptions, resolveSettings } from '../game/settings';
import { forkSimulation, type Simulation } from '../game/simulation';
import { WORK } from '../game/work';
import { createMirror, type GameView, playChange, playTime } from './follow';
import { workLimit } from './work';

/** What `feed` returns. Nothing of a refused batch has been played. */
export type FeedResult =
  | { readonly ok: true }
  | (ReadFailure & {
      /** The entry that was refused; `null` if it was the list itself, or `time`. */
      readonly index: number | null;
    });

/** A game played from another's log. It reads like a `Game`, and moves only when it is fed. */
export interface Follower extends GameView {
  /**
   * Plays the next entries from `onInput`, and then on to `time`, if that is later. `time` is the
   * source's `getTime()` at a moment when it had no further entry. No entries make it throw.
   */
  feed(entries: unknown, time?: number): FeedResult;
}

/** More than a day of play at ten entries a second. A longer log can be fed in several batches. */
const MAX_ENTRIES = 1_000_000;

/** Plays on to `time`, or as far as the game runs. */
export function playOnTo(sim: Simulation, time: number, maxWork: number): void {
  playTime(sim, time, maxWork);
  if (sim.work > maxWork) {
    refuse('tooMuchWork', 'The entries ask for far more work than a played game of their size.');
  }
}

/** Refuses an entry that the game cannot have had. */
export function playEntry(sim: Simulation, { time, change }: TimedChange, maxWork: number): void {
  const madeAt = 'from' in change ? change.from : time;
  playOnTo(sim, madeAt, maxWork);
  if (sim.time !== madeAt) {
    refuse('mismatch', `The entry is for ${madeAt} ms, but the game is at ${sim.time} ms.`);
  }
  // A follower writes no replay, and each undo would copy its log.
  sim.log = createLog();
  const { work } = sim;
  if (!playChange(sim, change) || sim.time !== time) {
    refuse('mismatch', `The game cannot have had this "${change.type}" entry at ${madeAt} ms.`);
  }
  // An undo takes back the count of work too, but the work has been done.
  if ('from' in change) sim.work = work + WORK.checkpoint;
}

function playBatch(sim: Simulation, entries: unknown, time: unknown): FeedResult {
  let index: number | null = null;
  const result = attempt(() => {
    ensure(Array.isArray(entries), 'entries');
    if (entries.length > MAX_ENTRIES) {
      refuse('tooLarge', `The batch is over the limit of ${MAX_ENTRIES} entries.`);
    }
    const end = readTime(Math.floor(readNumber(time, 'time') + TOLERANCE_MS), 'time');
    const maxWork = sim.work + workLimit(entries.length);
    for (index = 0; index < entries.length; index++) {
      playEntry(sim, readEntry(entries[index]), maxWork);
    }
    index = null;
    playOnTo(sim, end, maxWork);
    return { ok: true } as const;
  }, 'batch');
  return result.ok ? result : { ...result, index };
}

/**
 * Makes a follower of the game that has these options, such as `game.settings`. A bad option
 * throws, and so does a missing seed.
 */
export function followGame(options: GameOptions & { readonly seed: number | string }): Follower {
  const settings = resolveSettings(options, 'the options of followGame');
  if (options.seed === undefined) reject('seed', undefined, 'the seed of the game to follow');
  const sim = startSimulation(settings);
  if (settings.undo) startHistory(sim);
  const { view, notify, adopt } = createMirror(sim);
  return Object.assign(view, {
    feed(entries: unknown, time: unknown = 0): FeedResult {
      // A batch is played on a copy, so that one which is refused leaves no trace.
      const draft = { ...forkSimulation(sim), events: sim.events && [] };
      const result = playBatch(draft, entries, time);
      if (result.ok) {
        adopt(draft);
        notify();
      }
      return result;
    },
  });
}
