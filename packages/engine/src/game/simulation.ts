import { freeze } from '../core/freeze';
import { streamKey } from '../core/random';
import type { Piece } from '../pieces/piece';
import type { Action, Clear, Turn } from '../rules/rule-set';
import { DROP_GUARD, MICROS_PER_MS } from './constants';
import type { GameEvent } from './events';
import { createLog, type InputLog } from './input-log';
import type { GameSettings } from './settings';
import { createStack, NONE, parseLayer, STARTING_BLOCK, type Stack } from './stack';
import type { Block, FallingPiece, GameState, GameStatus, Outcome } from './state';

/** A key that is down, and the microseconds until it repeats: `Infinity` if it never will. */
export interface HeldKey {
  readonly action: Action;
  repeatIn: number;
}

/** The private, changing side of a game. Players see it only through `GameState`. */
export interface Simulation {
  readonly settings: GameSettings;
  status: GameStatus;
  outcome: Outcome | null;
  score: number;
  lines: number;
  level: number;
  stack: Stack;

  /** The block in play and its kind of piece. They mean nothing while `piece` is `null`. */
  block: Block;
  kind: Piece;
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

  /** Empty unless `settings.record` is on. */
  log: InputLog;
  /** The cached result of `stateOf`; `null` once anything visible has changed. */
  snapshot: GameState | null;
  /** Events not yet delivered; `null` until somebody listens. */
  events: GameEvent[] | null;
}

/** How long a wait of `ms` lasts at `pace`, in whole microseconds: one at least. */
export function toMicros(ms: number, pace = 1): number {
  return Math.max(1, Math.round((ms * MICROS_PER_MS) / pace));
}

/** A game with no piece in it yet. */
export function createSimulation(settings: GameSettings): Simulation {
  const { rules } = settings;
  return {
    settings,
    status: 'playing',
    outcome: null,
    score: 0,
    lines: 0,
    level: rules.startLevel,
    stack: createStack(rules, settings.board.map(parseLayer).reverse()),
    block: STARTING_BLOCK,
    kind: rules.pieces[0] as Piece,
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
    log: createLog(),
    snapshot: null,
    events: null,
  };
}

/** What a player can see. It is built again only after something visible has changed. */
export function stateOf(sim: Simulation): GameState {
  sim.snapshot ??= freeze({
    status: sim.status,
    outcome: sim.outcome,
    score: sim.score,
    lines: sim.lines,
    level: sim.level,
    board: sim.stack.board,
    hiddenRows: sim.stack.hiddenRows,
    piece: freeze(sim.piece),
    next: sim.previewOn ? sim.next : NONE,
    hold: sim.hold,
    canHold: !!sim.piece && !sim.holdUsed && sim.settings.rules.actions.includes('hold'),
    dealt: sim.dealt,
  });
  return sim.snapshot;
}

/** Queues an event for the listeners. Every event comes with a visible change. */
export function emit(sim: Simulation, event: GameEvent): void {
  sim.snapshot = null;
  sim.events?.push(event);
}

export function changeLevel(sim: Simulation, level: number): void {
  sim.level = level;
  emit(sim, { type: 'levelChange', level });
}

export function finishGame(sim: Simulation, reason: Outcome): void {
  sim.status = 'over';
  sim.outcome = reason;
  sim.piece = null;
  sim.heldKeys = [];
  emit(sim, { type: 'gameOver', reason, score: sim.score, lines: sim.lines, level: sim.level });
}

export function pieceIndex(sim: Simulation, name: string): number {
  return sim.settings.rules.pieces.findIndex((piece) => piece.name === name);
}

/** Makes `block` the one in play. It has no place yet. */
export function takeBlock(sim: Simulation, block: Block): void {
  sim.block = block;
  sim.kind = sim.settings.rules.pieces[pieceIndex(sim, block.name)] as Piece;
  sim.lowestY = -Infinity;
}
