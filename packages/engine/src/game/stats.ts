import { freeze } from '../core/freeze';
import type { Simulation } from './simulation';

/** How a game has been played so far. An undo takes these back too. */
export interface GameStats {
  /** How many pieces have locked. */
  readonly pieces: number;
  /** Whole milliseconds of play. */
  readonly time: number;
  /** 0 until time has passed. */
  readonly piecesPerSecond: number;
  /** Key presses and dispatched actions. A held key counts once, and most blocked ones not at all. */
  readonly keys: number;
  /** 0 until a piece has locked. */
  readonly keysPerPiece: number;
  /** How many clears there were of each number of rows, such as `{ 1: 6, 4: 2 }`. */
  readonly clears: Readonly<Record<number, number>>;
  /** In a match: the rows of garbage that its clears earned, to cancel with or to send. */
  readonly attack?: number;
  /** In a match: the rows of garbage that rose. */
  readonly risen?: number;
}

export function statsOf({ placed, time, keyCount, clears, garbage }: Simulation): GameStats {
  return {
    pieces: placed,
    time,
    piecesPerSecond: time && (placed * 1000) / time,
    keys: keyCount,
    keysPerPiece: placed && keyCount / placed,
    clears: freeze(clears),
    ...(garbage && { attack: garbage.attack, risen: garbage.risen }),
  };
}
