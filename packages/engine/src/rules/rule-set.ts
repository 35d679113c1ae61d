import type { Cell, IsSolid } from '../core/cells';
import type { PiecePictures } from '../pieces/custom';
import type { Direction, Piece, Position } from '../pieces/piece';

/** Something that a player can do. */
export type Action =
  | 'left'
  | 'right'
  | 'softDrop'
  | 'hardDrop'
  | 'rotateCw'
  | 'rotateCcw'
  | 'rotate180'
  | 'hold'
  | 'togglePreview'
  | 'speedUp';

/** The actions that every built-in rule set has. */
export const MOVES: readonly Action[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
];

export const ACTIONS: readonly Action[] = [
  ...MOVES,
  'rotate180',
  'hold',
  'togglePreview',
  'speedUp',
];

/** The board cell that a piece turned on, and why that one was chosen. */
export interface TurnAxis extends Cell {
  readonly choice: 'only' | 'lower' | 'left' | 'right';
}

/** Where a successful turn leaves a piece. */
export interface Turn extends Position {
  /** The places that were tried in vain first: columns of push-out, or kicks. */
  readonly retries: number;
  readonly axis: TurnAxis | null;
  /** The game sets this on a half turn, for `spin` to see. */
  readonly half?: true;
}

/** A turn into a tight spot that the rule set rewards. */
export type Spin = 'mini' | 'full';

/** Something worth naming on screen. */
export type Feat = 'fourRows' | 'miniTSpin' | 'tSpin' | 'backToBack' | 'combo' | 'perfectClear';

/** The rows that a lock removed, and how the piece got there. */
export interface Clear {
  readonly rows: number;
  readonly spin: Spin | null;
}

/** All that a rule set may score a lock by. */
export interface LockFacts extends Clear {
  /** The level in force, before this lock changes it. */
  readonly level: number;
  /** How many pieces in a row cleared something just before this one. */
  readonly combo: number;
  /** The latest lock before this one that removed rows. */
  readonly previousClear: Clear | null;
  readonly emptiedBoard: boolean;
  /** Whether a preview was on show at any time during the piece's fall. */
  readonly previewUsed: boolean;
}

/** The options that a rule set was built with, as plain JSON. */
export type RuleOptions = Readonly<Record<string, string | number | boolean | PiecePictures>>;

/** The rules of a game: tables and pure functions. Make your own with `deriveRules`. */
export interface RuleSet {
  /** Names the rule set in saves, replays and score tables. */
  readonly id: string;
  /** Every option, with the defaults filled in. `halfTurn` is left out unless it is on. */
  readonly options: RuleOptions;
  /** The options that a start screen offers, each with its values. */
  readonly choices: Readonly<Record<string, readonly (string | number | boolean)[]>>;
  /** The same rule set with some options changed. */
  withOptions(changes: Partial<RuleOptions>): RuleSet;

  readonly width: number;
  readonly height: number;
  readonly pieces: readonly Piece[];
  readonly randomizer: 'uniform' | 'bag';
  /** Gives each piece one of this many colours by chance. Without it, colour follows shape. */
  readonly randomColors?: number;
  /** How many pieces are shown ahead. With the `togglePreview` action they start hidden. */
  readonly preview: number;
  readonly ghost: boolean;

  /** The actions that have an effect. */
  readonly actions: readonly Action[];
  /** Where pieces turn one way only, both rotate actions turn this way. */
  readonly onlyDirection?: Direction;
  /** Where a new piece appears, on a board `width` columns wide. */
  enter(piece: Piece, width: number): Cell;
  /** Whether a new piece then falls one row, if it can. */
  readonly fallsOnEntry?: boolean;
  /** Where a turn leaves the piece, or `null` if it is refused. */
  turn(piece: Piece, from: Position, direction: Direction, isSolid: IsSolid): Turn | null;
  /** The same for `rotate180`. Without it, that action makes two turns or none. */
  halfTurn?(piece: Piece, from: Position, isSolid: IsSolid): Turn | null;
  /** When a piece locks: on contact, when a fall is blocked, or after this many ms at rest. */
  readonly lock: 'contact' | 'blocked' | number;
  /** Whether it takes `'any'` or `'all'` of a locked piece above the top to end the game. */
  readonly lockOut: 'any' | 'all';

  /** What the level is called. It is also the name of the option that sets it. */
  readonly levelName: 'level' | 'speed';
  readonly startLevel: number;
  /** Milliseconds per row. */
  fallTime(level: number): number;
  /** The level after a lock, given the rows cleared in the whole game. */
  levelAfterLock(lines: number, level: number): number;
  /** The level after the `speedUp` action. */
  levelAfterSpeedUp?(level: number): number;

  /** Points for each row of a drop. */
  readonly dropPoints: { readonly soft: number; readonly hard: number };
  /** Points for a lock. */
  score(lock: LockFacts): number;
  /** Judges a piece whose last move was `turn`, before any rows are removed. */
  spin?(piece: Piece, turn: Turn, isSolid: IsSolid): Spin | null;
  /** What to name on screen for a lock. */
  feats?(lock: LockFacts): readonly Feat[];
  /** Rows of garbage for a clear in a match, 1,000 at most. Without it: 0, 1, 2, 4, 5 and so on. */
  attack?(lock: LockFacts): number;

  /** Keys that come with the game, as `KeyboardEvent.code` values. */
  readonly keys?: Readonly<Partial<Record<Action | 'end' | 'boss', readonly string[]>>>;
  /** Whether the screen counts the pieces dealt, by shape. */
  readonly showsDealt?: boolean;
}

/** A lock with no spin, streak or preview, for sampling a rule set's `score`. */
export function plainLock(rows: number, level: number): LockFacts {
  return {
    rows,
    level,
    spin: null,
    combo: 0,
    previousClear: null,
    emptiedBoard: false,
    previewUsed: false,
  };
}

/** Entry `index` of a table, or its last entry where the table stops short. */
export function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)] as number;
}
