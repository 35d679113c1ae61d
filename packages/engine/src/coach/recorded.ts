// Reads a replay, or one side of a match, and walks through its turns.

import type { Job } from '../bot/slices';
import { checkInteger, withDefaults } from '../core/options';
import { attempt, refuse } from '../formats/errors';
import { MAX_PLAYERS } from '../formats/limits';
import { readMatch } from '../formats/match-text';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import type { ReadContext } from '../formats/summary';
import { readReplay, type StoredGame } from '../formats/texts';
import { wrapSimulation } from '../game/game';
import { notifierFor } from '../game/notifier';
import { WORK } from '../game/work';
import { type Cursor, conclude, copyOfCursor, playInSlices, step } from '../replay/timeline';
import { type Turn, watchTurns } from './turns';

/** Which game the coach reads. */
export interface ReviewOptions extends ReadOptions {
  /** In a match's replay, the index of the player; 0 by default. */
  readonly side?: number | undefined;
}

function readSides(text: unknown, context: ReadContext): readonly StoredGame[] {
  const game = attempt(() => [readReplay(text, context)]);
  if (!('error' in game)) return game;
  const match = game.error.code === 'wrongKind' ? attempt(() => readMatch(text, context)) : game;
  if (!('error' in match)) return match.games;
  const { code, message } = match.error.code === 'wrongKind' ? game.error : match.error;
  return refuse(code, message);
}

/** Bad options throw at once. The function that it returns refuses a bad text. */
export function createReader(options: ReviewOptions, owner: string): (text: unknown) => StoredGame {
  const { rules, side } = withDefaults(owner, options, { rules: undefined, side: 0 });
  checkInteger('side', side, 0, MAX_PLAYERS - 1);
  const own = ownRules({ rules });
  return (text) =>
    readSides(text, { own })[side] ?? refuse('unexpected', `The replay has no side ${side}.`);
}

/** Plays one input, or time up to the game's next change. Returns `false` at the end of the log. */
export function stepOnce(cursor: Cursor, stored: StoredGame): boolean {
  return step(cursor, stored, stored.totals.time, cursor.sim.work + WORK.tick);
}

/** Checks the whole game, and gives a moment from before its last `count` pieces. */
function* startOfLast(count: number, stored: StoredGame): Job<Cursor> {
  const keyframes: Cursor[] = [];
  for (const cursor of playInSlices(stored)) {
    keyframes.push(copyOfCursor(cursor));
    while ((keyframes[1]?.sim.placed ?? Infinity) < cursor.sim.placed - count) keyframes.shift();
    yield;
  }
  return keyframes[0] as Cursor;
}

/** The last `count` turns of a game. It refuses one that does not end as its text says. */
export function* lastTurns(count: number, stored: StoredGame): Job<Turn[]> {
  const cursor = yield* startOfLast(count, stored);
  const notifier = notifierFor(cursor.sim);
  const turns: Turn[] = [];
  watchTurns(wrapSimulation(cursor.sim, notifier), (turn) => turns.push(turn));
  while (stepOnce(cursor, stored)) {
    notifier.notify();
    yield;
  }
  conclude(cursor.sim, stored);
  notifier.notify();
  return turns.slice(-count);
}
