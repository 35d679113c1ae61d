import type { Cell } from '@minofall/engine';
import { hasCell } from '../art/cells';
import type { BuiltInId } from '../games';
import {
  EMPTY_ROW,
  type GoalKind,
  hasPiece,
  type Puzzle,
  type PuzzleGoal,
  ROWS,
  withoutEmptyTop,
} from '../puzzles/puzzle';

export const BLANK_PUZZLE: Puzzle = {
  rules: 'classic',
  board: [],
  queue: [],
  goal: { kind: 'lines', amount: 1 },
};

/** `y` counts from the top of the well, not of the rows that are drawn. */
export function isFilled({ board }: Puzzle, { x, y }: Cell): boolean {
  return board[y - (ROWS - board.length)]?.[x] === '#';
}

export function paint(puzzle: Puzzle, cells: readonly Cell[], fills: boolean): Puzzle {
  function markAt(x: number, y: number): string {
    const isPainted = hasCell(cells, { x, y });
    return (isPainted ? fills : isFilled(puzzle, { x, y })) ? '#' : '.';
  }
  const rows = Array.from({ length: ROWS }, (_, y) =>
    EMPTY_ROW.replace(/./g, (_, x) => markAt(x, y)),
  );
  return { ...puzzle, board: withoutEmptyTop(rows) };
}

/** Drops the pieces that the new rules do not have. */
export function withRules(puzzle: Puzzle, rules: BuiltInId): Puzzle {
  return { ...puzzle, rules, queue: puzzle.queue.filter((name) => hasPiece(rules, name)) };
}

export function defaultGoalOf(kind: GoalKind): PuzzleGoal {
  return kind === 'lines' || kind === 'score' ? { kind, amount: 1 } : { kind };
}
