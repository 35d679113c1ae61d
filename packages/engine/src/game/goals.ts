// The ways in which a game can end without a top out.
import { freeze } from '../core/freeze';
import { checkInteger, reject, withDefaults } from '../core/options';
import { MAX_GAME_MS } from './constants';
import type { Stack } from './stack';

/** What wins a game. It is checked after each lock, and every condition in it must hold. */
export interface Goal {
  /** At least this many rows are cleared. */
  readonly lines?: number | undefined;
  /** The score is at least this. */
  readonly score?: number | undefined;
  /** No cell is left. */
  readonly emptyBoard?: boolean | undefined;
  /** No cell of the starting `board` is left. */
  readonly dig?: boolean | undefined;
}

/** What ends a game that has not been won or lost by then. */
export interface Limit {
  /** Whole milliseconds of play, 30 days at most. `pace` does not change it. */
  readonly time?: number | undefined;
  /** How many pieces are dealt. */
  readonly pieces?: number | undefined;
}

const NO_GOAL: Goal = { lines: undefined, score: undefined, emptyBoard: false, dig: false };
const NO_LIMIT: Limit = { time: undefined, pieces: undefined };

/** Keeps the conditions that are set, in a fixed order, so that equal ones give equal JSON. */
function resolveConditions<T extends object>(option: string, given: T, none: T): T {
  const entries = Object.entries(withDefaults(option, given, none, `${option}.`));
  const set = entries.filter(([name, value]) => value !== none[name as keyof T]);
  if (!set.length) reject(option, given, `an object with any of ${Object.keys(none).join(', ')}`);
  return freeze(Object.fromEntries(set)) as T;
}

export function resolveGoal(given: Goal, board: readonly string[]): Goal {
  const goal = resolveConditions('goal', given, NO_GOAL);
  const { lines, score, dig } = goal;
  if (lines !== undefined) checkInteger('goal.lines', lines, 1, Number.MAX_SAFE_INTEGER);
  if (score !== undefined && !(Number.isFinite(score) && score > 0)) {
    reject('goal.score', score, 'a finite number above 0');
  }
  if (dig && !board.some((row) => /[^.]/.test(row))) {
    reject('board', board, 'rows with some "#" in them for goal.dig');
  }
  return goal;
}

export function resolveLimit(given: Limit): Limit {
  const limit = resolveConditions('limit', given, NO_LIMIT);
  const { time, pieces } = limit;
  if (time !== undefined) checkInteger('limit.time', time, 1, MAX_GAME_MS);
  if (pieces !== undefined) checkInteger('limit.pieces', pieces, 1, Number.MAX_SAFE_INTEGER);
  return limit;
}

interface Progress {
  readonly lines: number;
  readonly score: number;
  readonly stack: Stack;
}

export function isGoalMet(goal: Goal, { lines, score, stack: { layers } }: Progress): boolean {
  return (
    lines >= (goal.lines ?? 0) &&
    score >= (goal.score ?? -Infinity) &&
    !(goal.emptyBoard && layers.some(({ mask }) => mask)) &&
    !(goal.dig && layers.some((layer) => layer.hasStartingCells))
  );
}
