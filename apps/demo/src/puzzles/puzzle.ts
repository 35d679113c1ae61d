import { classicRules, type GameOptions, type Goal, type RuleSet } from '@minofall/engine';
import { type BuiltInId, GAMES } from '../games';
import { counted } from '../ui/counted';

export const COLUMNS = 10;
export const ROWS = 20;
export const MAX_PIECES = 100;

export const GOAL_KINDS = ['lines', 'empty', 'dig', 'score'] as const;

export type GoalKind = (typeof GOAL_KINDS)[number];

/** The largest amount for each goal that has one. */
export const MAX_AMOUNTS = { lines: 99, score: 999_999 };

export type PuzzleGoal =
  | { readonly kind: 'empty' | 'dig' }
  | { readonly kind: 'lines' | 'score'; readonly amount: number };

/** A board, the pieces to play on it, and what to achieve with them. */
export interface Puzzle {
  readonly rules: BuiltInId;
  /** The bottom rows, `#` filled and `.` empty. */
  readonly board: readonly string[];
  readonly queue: readonly string[];
  readonly goal: PuzzleGoal;
}

const HARD_CLASSIC = classicRules({ pieces: 'hard' });

export const EMPTY_ROW = '.'.repeat(COLUMNS);

/** A classic puzzle can use any of the 29 pieces. */
export function rulesOf(game: BuiltInId): RuleSet {
  return game === 'classic' ? HARD_CLASSIC : GAMES[game].rules;
}

export function hasPiece(game: BuiltInId, name: string): boolean {
  return rulesOf(game).pieces.some((piece) => piece.name === name);
}

export function withoutEmptyTop(rows: readonly string[]): readonly string[] {
  const top = rows.findIndex((row) => row.includes('#'));
  return top < 0 ? [] : rows.slice(top);
}

function engineGoal(goal: PuzzleGoal): Goal {
  switch (goal.kind) {
    case 'lines':
      return { lines: goal.amount };
    case 'score':
      return { score: goal.amount };
    case 'empty':
      return { emptyBoard: true };
    case 'dig':
      return { dig: true };
  }
}

/** The game that plays a puzzle: nothing falls by itself, and only its own pieces are dealt. */
export function optionsOf(
  { rules: game, board, queue, goal }: Puzzle,
  rules = rulesOf(game),
): Pick<GameOptions, 'rules' | 'board' | 'queue' | 'goal' | 'limit' | 'gravity' | 'undo'> {
  const limit = { pieces: queue.length };
  return { rules, board, queue, goal: engineGoal(goal), limit, gravity: false, undo: true };
}

function describeGoal(goal: PuzzleGoal): string {
  switch (goal.kind) {
    case 'lines':
      return `Clear ${counted(goal.amount, 'row')}`;
    case 'score':
      return `Score ${counted(goal.amount, 'point')}`;
    case 'empty':
      return 'Empty the board';
    case 'dig':
      return 'Clear every grey cell';
  }
}

export function describeTask({ goal, queue }: Puzzle): string {
  return `${describeGoal(goal)} with ${counted(queue.length, 'piece')}.`;
}
