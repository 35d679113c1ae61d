import type { Position, Shape } from '../pieces/piece';
import type { Clear } from '../rules/rule-set';

/** One piece that was dealt: in the preview, in hold, or as cells of the stack. */
export interface Block {
  /**
   * Counts the pieces from 1. Cells with the same id belong together. The starting board has 0,
   * and garbage less than 0.
   */
  readonly id: number;
  /** The name of its kind of piece; empty for the starting board and for garbage. */
  readonly name: string;
  /** A colour number from 1; 0 for the starting board and for garbage. */
  readonly color: number;
}

/** A row of the board, from the left. `null` is an empty cell. */
export type Row = readonly (Block | null)[];

/** The piece in play. Add `x` and `y` to its `cells` and `axes` to get board cells. */
export interface FallingPiece extends Block, Position, Pick<Shape, 'cells' | 'axes'> {
  /** The `y` at which a hard drop would leave it. */
  readonly landingY: number;
}

/** A game is `'playing'` from the start. */
export type GameStatus = 'playing' | 'paused' | 'over';

/**
 * Why a game is over: it met its goal, it reached a limit, a new piece had no room, a piece locked
 * above the top, or `end` was called.
 */
export type Outcome = 'won' | 'timeUp' | 'outOfPieces' | 'blockOut' | 'lockOut' | 'ended';

export const OUTCOMES: readonly Outcome[] = [
  'won',
  'timeUp',
  'outOfPieces',
  'blockOut',
  'lockOut',
  'ended',
];

/** A kind of help that a player has had. Later releases may add kinds. */
export type Assist = 'bot' | 'hint' | 'undo';

export const ASSISTS: readonly Assist[] = ['bot', 'hint', 'undo'];

/** All that a player can see: frozen, plain JSON. What has not changed keeps its identity. */
export interface GameState {
  readonly status: GameStatus;
  /** Why the game is over; `null` until it is. Later releases may add reasons. */
  readonly outcome: Outcome | null;
  readonly score: number;
  readonly lines: number;
  /** In the classic game, the speed. */
  readonly level: number;
  /** The visible rows, from the top. */
  readonly board: readonly Row[];
  /** The rows above the top, from the highest, as far up as cells have locked there. */
  readonly hiddenRows: readonly Row[];
  /** `null` once the game is over. */
  readonly piece: FallingPiece | null;
  /** The previews on show, soonest first. */
  readonly next: readonly Block[];
  readonly hold: Block | null;
  readonly canHold: boolean;
  /** How many of each kind have entered, in the order of the rule set's `pieces`. */
  readonly dealt: readonly number[];
  /** How many of the latest pieces in a row have cleared something. */
  readonly combo: number;
  /** The latest lock that removed rows. In the modern game, back-to-back depends on it. */
  readonly previousClear: Clear | null;
  /** Rows of garbage that are waiting. Only a match has any. */
  readonly incoming: number;
  /** How many of them rise at the next lock, unless it clears a row. */
  readonly rising: number;
}

/** The visible rows, joined by newlines: `.` empty, `#` locked, `@` falling. */
export function toText({ board, piece }: GameState): string {
  const rows = board.map((row) => row.map((block): string => (block ? '#' : '.')));
  if (piece) {
    for (const { x, y } of piece.cells) {
      const row = rows[piece.y + y];
      if (row) row[piece.x + x] = '@';
    }
  }
  return rows.map((row) => row.join('')).join('\n');
}
