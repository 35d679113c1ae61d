import { type Cell, cellsOnBoard, type IsSolid } from '../core/cells';
import type { StackRows } from '../pieces/block';
import type { PiecePictures } from '../pieces/custom';
import { type Direction, type Piece, type Position, shapeOf } from '../pieces/piece';
import type { KeyRepeat } from './handling';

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
  readonly piece: Piece;
  /** The board cells that it locks in, before any rows are removed. */
  readonly cells: readonly Cell[];
  /** The rows cleared in the whole game before this lock. */
  readonly lines: number;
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

/** What a dealer chooses by: the stack, as in the state, and these. */
export interface DealerView<Memory = unknown> extends StackRows {
  /** A copy of the memory from its last deal; `undefined` at first. */
  readonly memory: Memory | undefined;
  /** A whole number from 0 up to `limit - 1`, which follows from the seed. */
  readonly random: (limit: number) => number;
  /** The rules in play, which may be derived from those that the dealer came with. */
  readonly rules: RuleSet;
}

/** What a dealer gives. */
export interface Deal<Memory = unknown> {
  /** The name of one of the rule set's `pieces`. */
  readonly name: string;
  /** JSON for the next deal, of 10,000 characters at most. Saves, undo and clones keep it. */
  readonly memory?: Memory | undefined;
}

// It is typed as a method, so that a dealer with any type of memory fits `randomizer`.
/** A pure function that chooses each piece as it is made, previews included. */
export type Dealer<Memory = unknown> = { deal(view: DealerView<Memory>): Deal<Memory> }['deal'];

/** The options of the console, Quatris and modern rules. */
export interface LevelOptions {
  /** The starting level. By default the slowest. */
  readonly level?: number | undefined;
}

/** The options that a rule set was built with, as plain JSON. */
export type RuleOptions = Readonly<Record<string, string | number | boolean | PiecePictures>>;

/** The rules of a game: tables and pure functions. Make one with `defineRules` or `deriveRules`. */
export interface RuleSet {
  /** Names the rule set in saves, replays and score tables. */
  readonly id: string;
  /** What a start screen calls the game. Nothing that is stored depends on it. */
  readonly title?: string | undefined;
  /** Every option, with the defaults filled in. `halfTurn` is left out unless it is on. */
  readonly options: RuleOptions;
  /** The options that a start screen offers, each with its values. */
  readonly choices: Readonly<Record<string, readonly (string | number | boolean)[]>>;
  /** What a start screen calls an option, by its name, and a value of it, by `name.value`. */
  readonly labels?: Readonly<Record<string, string>>;
  /** The same rule set with some options changed. */
  withOptions(changes: Partial<RuleOptions>): RuleSet;

  readonly width: number;
  readonly height: number;
  readonly pieces: readonly Piece[];
  readonly randomizer: 'uniform' | 'bag' | Dealer;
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
  /** With `'clear'`, a block out or a lock out empties the stack, and the game goes on. */
  readonly topOut?: 'end' | 'clear';
  /** Milliseconds for which the full rows of a lock stay on show. */
  clearDelay?(lock: LockFacts): number;
  /** Milliseconds from a lock, or from the end of its clear delay, until the next piece enters. */
  entryDelay?(lock: LockFacts): number;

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

  /** The handling of a game that is given no `repeat`. */
  readonly repeat?: KeyRepeat;
  /** `false` puts a game that is given no `gravity` in step mode. */
  readonly gravity?: boolean;
  /** Keys that come with the game, as `KeyboardEvent.code` values. */
  readonly keys?: Readonly<Partial<Record<Action | 'end' | 'boss', readonly string[]>>>;
  /** `false` keeps the level off the screen, in a game where it never changes. */
  readonly showsLevel?: boolean;
  /** Whether the screen counts the pieces dealt, by shape. */
  readonly showsDealt?: boolean;
}

/** The facts of a lock that has no spin or streak, and leaves cells on the board. */
export const NO_FEATS = { spin: null, combo: 0, previousClear: null, emptiedBoard: false } as const;

/** A made-up lock of the first piece on the floor, for sampling a rule set's functions. */
export function plainLock({ pieces, height }: RuleSet, rows: number, level: number): LockFacts {
  const piece = pieces[0] as Piece;
  const shape = shapeOf(piece, 0);
  const cells = cellsOnBoard(shape.cells, { x: 0, y: height - shape.height });
  return { ...NO_FEATS, piece, cells, rows, lines: 0, level, previewUsed: false };
}

/** The whole numbers from `first` to `last`, counting up or down. */
export function range(first: number, last: number): number[] {
  const step = Math.sign(last - first);
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => first + index * step);
}

/** Entry `index` of a table, or its last entry where the table stops short. */
export function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)] as number;
}

/** Whether a piece that locks in `height` rows, from `top` down, is too far above the board. */
export function isLockOut({ lockOut }: RuleSet, top: number, height: number): boolean {
  return top + (lockOut === 'any' ? 0 : height - 1) < 0;
}
