import type { Cell } from '../core/cells';
import type { Block } from '../pieces/block';
import type { Direction } from '../pieces/piece';
import type { Feat, TurnAxis } from '../rules/rule-set';
import type { Outcome } from './state';

/** What made a piece lock. */
export type LockCause = 'contact' | 'blocked' | 'delay' | 'hardDrop';

/** A piece became part of the stack. */
export interface LockEvent {
  readonly type: 'lock';
  readonly piece: Block;
  /** Its board cells, before any rows were removed. */
  readonly cells: readonly Cell[];
  readonly cause: LockCause;
  /** All the points for this lock, cleared rows included. */
  readonly points: number;
  readonly feats: readonly Feat[];
  /** How many pieces in a row cleared something just before this one. */
  readonly combo: number;
}

/** A lock removed rows. It follows that lock's event. */
export interface LineClearEvent {
  readonly type: 'lineClear';
  readonly count: number;
  /** The `y` of each row before it was removed, from the top. */
  readonly rows: readonly number[];
  /** The same points as in the lock event. */
  readonly points: number;
  /** The part of `points` that any piece earns by locking, if there is one. The rest is the rows'. */
  readonly piecePoints?: number;
  /** The level that they were scored at. */
  readonly level: number;
  /** Where the rules have a clear delay, the milliseconds for which the rows stay on show. */
  readonly delay?: number;
}

/** A clear in a match earned rows of garbage. It follows that clear's event. */
export interface AttackEvent {
  readonly type: 'attack';
  /** The rows that it took away from those waiting on its own board. */
  readonly cancelled: number;
  /** The rest, which went to another board. */
  readonly sent: number;
}

/** Rows of garbage pushed the stack up. It comes between a lock and the next piece. */
export interface GarbageRiseEvent {
  readonly type: 'garbageRise';
  readonly rows: number;
}

/** A top out emptied the stack in place of ending the game, as `topOut: 'clear'` has it. */
export interface StackResetEvent {
  readonly type: 'stackReset';
  readonly reason: 'blockOut' | 'lockOut';
}

/** The game is over. After an undo, it can end again. */
export interface GameOverEvent {
  readonly type: 'gameOver';
  /** The same as `outcome` in the state. */
  readonly reason: Outcome;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
}

/** Something that happened in a game. Later releases may add types. */
export type GameEvent =
  | { readonly type: 'spawn'; readonly piece: Block }
  | { readonly type: 'move'; readonly action: 'left' | 'right' | 'softDrop' }
  | {
      readonly type: 'rotate';
      readonly direction: Direction;
      /** Present if the piece turned twice in one move. */
      readonly half?: true;
      readonly axis: TurnAxis | null;
      /** Columns of push-out where there is an axis; otherwise kicks tried in vain. */
      readonly retries: number;
    }
  | { readonly type: 'hardDrop'; readonly rows: number }
  | { readonly type: 'hold'; readonly piece: Block }
  | LockEvent
  | LineClearEvent
  | AttackEvent
  | { readonly type: 'garbageIncoming'; readonly rows: number }
  | GarbageRiseEvent
  | StackResetEvent
  | { readonly type: 'levelChange'; readonly level: number }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | GameOverEvent;
