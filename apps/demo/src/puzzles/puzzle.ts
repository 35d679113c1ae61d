import {
  type Cell,
  classicRules,
  deriveRules,
  type GameOptions,
  type Goal,
  type RuleSet,
} from '@minofall/engine';
import { cellsWhere, hasCell } from '../art/cells';
import { type BuiltInId, GAMES } from '../games';
import { counted } from '../ui/counted';

export const COLUMNS = 10;
export const ROWS = 20;
export const MAX_PIECES = 100;

export const GOAL_KINDS = ['lines', 'empty', 'dig', 'score', 'shape', 'none'] as const;

export type GoalKind = (typeof GOAL_KINDS)[number];

/** The largest amount for each goal that has one. */
export const MAX_AMOUNTS = { lines: 99, score: 999_999 };

export type PuzzleGoal =
  | { readonly kind: 'empty' | 'dig' | 'shape' | 'none' }
  | { readonly kind: 'lines' | 'score'; readonly amount: number };

/** A board, the pieces to play on it, and what to achieve with them. */
export interface Puzzle {
  readonly rules: BuiltInId;
  /** The bottom rows: `.` is empty, `#` grey, `1` to `7` a colour, and `o` empty but outlined. */
  readonly board: readonly string[];
  readonly queue: readonly string[];
  readonly goal: PuzzleGoal;
  readonly title?: string | undefined;
}

const HARD_CLASSIC = classicRules({ pieces: 'hard' });

/** The mark of each colour, at the index of its number. */
export const FILLED_MARKS = [...'#1234567'];

export const OUTLINED = 'o';

/** A classic puzzle can use any of the 29 pieces. */
export function rulesOf(game: BuiltInId): RuleSet {
  return game === 'classic' ? HARD_CLASSIC : GAMES[game].rules;
}

export function hasPiece(game: BuiltInId, name: string): boolean {
  return rulesOf(game).pieces.some((piece) => piece.name === name);
}

export function withoutEmptyTop(rows: readonly string[]): readonly string[] {
  const top = rows.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : rows.slice(top);
}

/** Adds empty rows over a board until it has `height` of them. */
export function withEmptyTop(board: readonly string[], height: number, width = COLUMNS): string[] {
  return [...Array.from({ length: height - board.length }, () => '.'.repeat(width)), ...board];
}

/** Every row of a puzzle's well, with `mark` in these cells. */
export function withMarks(
  board: readonly string[],
  cells: readonly Cell[],
  mark: string,
): string[] {
  return withEmptyTop(board, ROWS).map((row, y) =>
    row.replace(/./g, (old, x) => (hasCell(cells, { x, y }) ? mark : old)),
  );
}

/** A board's filled cells alone, all as `#`. */
export function stackOf(board: readonly string[]): readonly string[] {
  return withoutEmptyTop(board.map((row) => row.replaceAll(OUTLINED, '.').replace(/\d/g, '#')));
}

export function outlinedCells(board: readonly string[], height: number): Cell[] {
  return cellsWhere(withEmptyTop(board, height), (mark) => mark === OUTLINED);
}

/**
 * The engine has no goal of a shape, so these rules give a point for each outlined cell that is
 * filled, and for nothing else. A clear moves the stack off the outline, so no cell counts after it.
 */
function scoringOutline(rules: RuleSet, outline: readonly Cell[]): RuleSet {
  return deriveRules(rules, {
    id: 'outline',
    dropPoints: { soft: 0, hard: 0 },
    score: ({ cells, lines }) =>
      lines ? 0 : cells.filter((cell) => hasCell(outline, cell)).length,
  });
}

function engineGoal(goal: PuzzleGoal, outline: readonly Cell[]): Goal | undefined {
  switch (goal.kind) {
    case 'lines':
      return { lines: goal.amount };
    case 'score':
      return { score: goal.amount };
    case 'empty':
      return { emptyBoard: true };
    case 'dig':
      return { dig: true };
    case 'shape':
      return { score: outline.length };
    case 'none':
      return undefined;
  }
}

/** The game that plays a puzzle: nothing falls by itself, and only its own pieces are dealt. */
export function optionsOf(
  { rules: game, board, queue, goal }: Puzzle,
  rules = rulesOf(game),
): Pick<GameOptions, 'rules' | 'board' | 'queue' | 'goal' | 'limit' | 'gravity' | 'undo'> {
  const outline = outlinedCells(board, rules.height);
  return {
    rules: goal.kind === 'shape' ? scoringOutline(rules, outline) : rules,
    board: board.map((row) => row.replaceAll(OUTLINED, '.')),
    queue,
    goal: engineGoal(goal, outline),
    limit: { pieces: queue.length },
    gravity: false,
    undo: true,
  };
}

function describeGoal({ goal, board }: Puzzle): string {
  switch (goal.kind) {
    case 'lines':
      return `Clear ${counted(goal.amount, 'row')}`;
    case 'score':
      return `Score ${counted(goal.amount, 'point')}`;
    case 'empty':
      return 'Empty the board';
    case 'dig':
      return `Clear every ${/\d/.test(board.join('')) ? 'starting' : 'grey'} cell`;
    case 'shape':
      return 'Build the outlined shape';
    case 'none':
      return 'Play freely';
  }
}

export function describeTask(puzzle: Puzzle, maxPresses?: number): string {
  const means = maxPresses ? `${maxPresses} presses` : counted(puzzle.queue.length, 'piece');
  return `${describeGoal(puzzle)} with ${means}.`;
}
