// Plays the log of a stored game, and the time between its inputs.
import { refuse } from '../formats/errors';
import { positionPrint } from '../formats/fingerprints';
import type { Totals } from '../formats/summary';
import type { StoredGame } from '../formats/texts';
import { runClock } from '../game/clock';
import { startSimulation } from '../game/falling';
import { startHistory } from '../game/history';
import type { Input } from '../game/input-log';
import { apply } from '../game/inputs';
import { finishGame, type Simulation } from '../game/simulation';
import { createWorkMeter } from './work';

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

/** Plays the next input if it is due, or else time, up to `until`. Returns whether it played any. */
function step(cursor: Cursor, { log }: StoredGame, until: number): boolean {
  const { sim } = cursor;
  if (sim.status !== 'playing') return false;
  const inputTime = log.times[cursor.played] ?? Infinity;
  if (inputTime === sim.time) {
    // A real game logs no input that it does not need.
    if (!apply(sim, log.inputs[cursor.played++] as Input)) refuseMismatch();
    return true;
  }
  const ms = Math.min(until, inputTime) - sim.time;
  if (ms > 0) runClock(sim, ms);
  return ms > 0;
}

function isAtEnd(sim: Simulation, { totals, outcome, data }: StoredGame): boolean {
  const names = Object.keys(totals) as (keyof Totals)[];
  return (
    names.every((name) => sim[name] === totals[name]) &&
    (outcome === undefined || outcome === sim.outcome) &&
    positionPrint(sim) === data.position
  );
}

/** Plays what follows the last millisecond, which no input shows. */
function conclude(sim: Simulation, stored: StoredGame): void {
  const { status } = stored.totals;
  if (sim.status !== 'playing' || status === 'playing') return;
  if (status === 'paused') {
    sim.status = status;
    sim.snapshot = null;
  } else if (isAtEnd({ ...sim, status, outcome: 'ended', piece: null }, stored)) {
    finishGame(sim, 'ended');
  } else {
    // A lock or fall was due as soon as any time passed, and it ended the game.
    runClock(sim, 1);
  }
}

/** Plays a game that `playThrough` has passed, up to and including the inputs at `time`. */
export function playUntil(cursor: Cursor, stored: StoredGame, time: number): void {
  while (step(cursor, stored, time));
  if (time === stored.totals.time) conclude(cursor.sim, stored);
}

interface PlayOptions {
  /** Keeps the positions that undo goes back to, which only a game that goes on has a use for. */
  readonly hasHistory?: boolean;
  onStep?(cursor: Cursor, work: number): void;
}

/** Plays a whole game within the limits, and refuses it unless it ends as its text says. */
export function playThrough(
  stored: StoredGame,
  { hasHistory, onStep }: PlayOptions = {},
): Simulation {
  const sim = startSimulation(stored.settings);
  if (hasHistory) startHistory(sim);
  const cursor = { sim, played: 0 };
  const meter = createWorkMeter(sim);
  do {
    const work = meter.charge(cursor.played);
    onStep?.(cursor, work);
  } while (step(cursor, stored, Math.min(stored.totals.time, sim.time + meter.safeSpan())));
  conclude(sim, stored);
  if (cursor.played < stored.log.inputs.length || !isAtEnd(sim, stored)) refuseMismatch();
  return sim;
}
