import { streamKey } from '../core/random';
import type { Piece } from '../pieces/piece';
import type { Action, Clear, Turn } from '../rules/rule-set';
import type { GameEvent } from './events';
import type { GameSettings } from './settings';
import { createStack, parseRow, type Stack } from './stack';
import type { Block, FallingPiece, GameStatus } from './state';

/** A key that is down, and the microseconds until it repeats: `Infinity` if it never will. */
export interface HeldKey {
  readonly action: Action;
  repeatIn: number;
}

/** The private, changing side of a game. Players see it only through `GameState`. */
export interface Simulation {
  readonly settings: GameSettings;
  status: GameStatus;
  score: number;
  lines: number;
  level: number;
  stack: Stack;

  piece: FallingPiece | null;
  /** The piece's last successful move, if that was a turn. */
  lastTurn: Turn | null;
  hold: Block | null;
  holdUsed: boolean;
  previewOn: boolean;
  previewUsed: boolean;
  combo: number;
  previousClear: Clear | null;

  readonly randomKey: number;
  /** How many pieces have been made, previews included. */
  madeCount: number;
  /** The indexes of the pieces left in the bag. */
  bag: number[];
  next: readonly Block[];
  dealt: readonly number[];

  /** Whole milliseconds of play, and the fraction of one that is not yet played. */
  time: number;
  timeFraction: number;
  /** Microseconds since the last fall, at rest, and since the last lock. */
  sinceFall: number;
  restTime: number;
  sinceLock: number;
  resetsLeft: number;
  lowestY: number;
  /** In the order in which they were pressed. */
  heldKeys: HeldKey[];

  /** The recording, as `input-log.ts` packs it. */
  inputs: number[];
  /** Whether anything visible has changed since the state was last drawn up. */
  changed: boolean;
  /** Events not yet delivered; `null` while nobody listens. */
  events: GameEvent[] | null;
}

export const MICROS_PER_MS = 1000;

/** How long a drop key is ignored after a lock, in microseconds. */
export const DROP_GUARD = 100_000;

/** A game with no piece in it yet. */
export function createSimulation(settings: GameSettings): Simulation {
  const { rules } = settings;
  return {
    settings,
    status: 'playing',
    score: 0,
    lines: 0,
    level: rules.startLevel,
    stack: createStack(rules, settings.board.map(parseRow)),
    piece: null,
    lastTurn: null,
    hold: null,
    holdUsed: false,
    previewOn: !rules.actions.includes('togglePreview'),
    previewUsed: false,
    combo: 0,
    previousClear: null,
    randomKey: streamKey(settings.seed),
    madeCount: 0,
    bag: [],
    next: [],
    dealt: rules.pieces.map(() => 0),
    time: 0,
    timeFraction: 0,
    sinceFall: 0,
    restTime: 0,
    sinceLock: DROP_GUARD,
    resetsLeft: 0,
    lowestY: 0,
    heldKeys: [],
    inputs: [],
    changed: true,
    events: null,
  };
}

export function pieceIndex(sim: Simulation, name: string): number {
  return sim.settings.rules.pieces.findIndex((piece) => piece.name === name);
}

export function kindOf(sim: Simulation, block: Block): Piece {
  return sim.settings.rules.pieces[pieceIndex(sim, block.name)] as Piece;
}

export function blockOf({ id, name, color }: Block): Block {
  return Object.freeze({ id, name, color });
}
