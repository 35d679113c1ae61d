import type { Cell } from '@minofall/engine';
import type { BuiltInId } from '../games';
import {
  type GoalKind,
  hasPiece,
  type Puzzle,
  type PuzzleGoal,
  ROWS,
  withMarks,
  withoutEmptyTop,
} from '../puzzles/puzzle';

export const BLANK_PUZZLE: Puzzle = {
  rules: 'classic',
  board: [],
  queue: [],
  goal: { kind: 'lines', amount: 1 },
};

/** `y` counts from the top of the well, not of the rows that are drawn. */
export function markAt({ board }: Puzzle, { x, y }: Cell): string {
  return board[y - (ROWS - board.length)]?.[x] ?? '.';
}

export function paint(puzzle: Puzzle, cells: readonly Cell[], mark: string): Puzzle {
  return { ...puzzle, board: withoutEmptyTop(withMarks(puzzle.board, cells, mark)) };
}

/** Drops the pieces that the new rules do not have. */
export function withRules(puzzle: Puzzle, rules: BuiltInId): Puzzle {
  return { ...puzzle, rules, queue: puzzle.queue.filter((name) => hasPiece(rules, name)) };
}

export function defaultGoalOf(kind: GoalKind): PuzzleGoal {
  return kind === 'lines' || kind === 'score' ? { kind, amount: 1 } : { kind };
}
