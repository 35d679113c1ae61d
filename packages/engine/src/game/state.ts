import type { Block, StackRows } from '../pieces/block';
import type { Position, Shape } from '../pieces/piece';
import type { Clear } from '../rules/rule-set';

/** The piece in play. Add `x` and `y` to its `cells` and `axes` to get board cells. */
export interface FallingPiece extends Block, Position, Pick<Shape, 'cells' | 'axes'> {
  /** The `y` at which a hard drop would leave it. */
  readonly landingY: number;
}

/** A game is `'playing'` from the start. */
export type GameStatus = 'playing' | 'paused' | 'over';

/** A piece is in play, or else one of the rule set's delays is passing. */
export type Phase = 'falling' | 'clearDelay' | 'entryDelay';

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
export interface GameState extends StackRows {
  readonly status: GameStatus;
  /** Why the game is over; `null` until it is. Later releases may add reasons. */
  readonly outcome: Outcome | null;
  readonly score: number;
  readonly lines: number;
  /** In the classic game, the speed. */
  readonly level: number;
  /** `null` once the game is over. */
  readonly phase: Phase | null;
  /** In a clear delay, the `y` of each full row that is still on show, from the top. */
  readonly clearingRows: readonly number[];
  /** `null` in a delay, and once the game is over. */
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
