// Plays the log of a stored game, and the time between its inputs.
import { refuse } from '../formats/errors';
import { positionFingerprint } from '../formats/fingerprints';
import { inputAt } from '../formats/recording';
import type { StoredGame } from '../formats/texts';
import type { Totals } from '../formats/write-game';
import { runClock } from '../game/clock';
import { MAX_GAME_MS } from '../game/constants';
import { startSimulation } from '../game/falling';
import { startHistory } from '../game/history';
import { apply } from '../game/inputs';
import { finishGame, type Simulation } from '../game/simulation';
import { workLimit } from './work';

/** A game part of the way through a log. */
export interface Cursor {
  readonly sim: Simulation;
  /** How many inputs have been played. */
  played: number;
}

function refuseMismatch(): never {
  refuse(
    'mismatch',
    'The inputs do not lead to the recorded result: it was forged, or played under other rules.',
  );
}

/**
 * Plays the next input if it is due, or else time, up to `until` or until `maxWork` is passed.
 * Returns whether it played any.
 */
function step(cursor: Cursor, stored: StoredGame, until: number, maxWork = Infinity): boolean {
  const { sim } = cursor;
  if (sim.status !== 'playing') return false;
  const inputTime = stored.log.times[cursor.played] ?? Infinity;
  const isInputDue = inputTime === sim.time;
  const ms = Math.min(until, inputTime) - sim.time;
  let isNeeded = true;
  try {
    if (isInputDue) isNeeded = apply(sim, inputAt(stored.log, cursor.played++));
    else if (ms > 0) runClock(sim, ms, maxWork);
  } catch (error) {
    // A game ends when its rule set throws, and so does its replay.
    if (stored.outcome !== 'ended') throw error;
    finishGame(sim, 'ended');
  }
  // A real game logs no input that it does not need.
  if (!isNeeded) refuseMismatch();
  return isInputDue || ms > 0;
}

function isAtEnd(sim: Simulation, { totals, outcome, data }: StoredGame): boolean {
  const names = Object.keys(totals) as (keyof Totals)[];
  return (
    names.every((name) => sim[name] === totals[name]) &&
    (outcome === undefined || outcome === sim.outcome) &&
    positionFingerprint(sim) === data.position
  );
}

/** Applies the pause or the ending that the text records, as neither is an input in the log. */
function conclude(cursor: Cursor, stored: StoredGame): void {
  const { sim } = cursor;
  const { status } = stored.totals;
  if (sim.status !== 'playing' || status === 'playing') return;
  if (status === 'paused') {
    sim.status = status;
    sim.snapshot = null;
  } else if (isAtEnd({ ...sim, status, outcome: 'ended', piece: null }, stored)) {
    finishGame(sim, 'ended');
  } else {
    // A lock or fall was due as soon as any time passed, and it ended the game.
    step(cursor, stored, sim.time + 1);
  }
}

/** Plays a game that `playThrough` has accepted, up to and including the inputs at `time`. */
export function playUntil(cursor: Cursor, stored: StoredGame, time: number): void {
  while (step(cursor, stored, time));
  if (time === stored.totals.time) conclude(cursor, stored);
}

/** Bounds the work of a seek, to about half a millisecond. */
const WORK_PER_KEYFRAME = 500_000;

/** Bounds a player's memory. A very long replay gets its keyframes further apart. */
const MAX_KEYFRAMES = 4000;

interface PlayOptions {
  /** Keeps the positions that undo goes back to, which only a game that goes on has a use for. */
  readonly hasHistory?: boolean;
  /** Is called at the start, and then at even steps of work. */
  readonly onKeyframe?: ((cursor: Cursor) => void) | undefined;
  /** Is called at the start, and after each input and each stretch of time. */
  onStep?(sim: Simulation): void;
}

/** Plays a whole game within the limits, and refuses it unless it ends as its text says. */
export function playThrough(
  stored: StoredGame,
  { hasHistory, onKeyframe, onStep }: PlayOptions = {},
): Simulation {
  if (stored.totals.time > MAX_GAME_MS) refuse('tooLong', 'The game is over the limit of 30 days.');
  const sim = startSimulation(stored.settings);
  if (hasHistory) startHistory(sim);
  const cursor = { sim, played: 0 };
  const limit = workLimit(stored);
  const spacing = Math.max(WORK_PER_KEYFRAME, Math.ceil(limit / MAX_KEYFRAMES));
  let nextKeyframe = 0;
  do {
    if (sim.work > limit) {
      refuse('tooMuchWork', 'The replay asks for far more work than a played game of its size.');
    }
    onStep?.(sim);
    if (sim.work >= nextKeyframe) {
      onKeyframe?.(cursor);
      nextKeyframe = sim.work + spacing;
    }
  } while (step(cursor, stored, stored.totals.time, nextKeyframe));
  conclude(cursor, stored);
  if (cursor.played < stored.log.times.length || !isAtEnd(sim, stored)) refuseMismatch();
  return sim;
}
