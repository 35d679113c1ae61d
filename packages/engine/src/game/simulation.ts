import { freeze } from '../core/freeze';
import { reject } from '../core/options';
import { streamKey } from '../core/random';
import type { Block } from '../pieces/block';
import { type Footprint, footprintsOf } from '../pieces/footprint';
import type { Piece } from '../pieces/piece';
import type { Handling } from '../rules/handling';
import type { Action, Clear, Turn } from '../rules/rule-set';
import { DROP_GUARD, MICROS_PER_MS } from './constants';
import type { GameEvent } from './events';
import { createGarbageQueue, type GarbageQueue } from './garbage-queue';
import { type Change, createLog, type InputLog, type LogEntry } from './input-log';
import type { GameSettings } from './settings';
import { createStack, NONE, STARTING_BLOCK, type Stack } from './stack';
import { startingLayers } from './starting-board';
import {
  ASSISTS,
  type Assist,
  type FallingPiece,
  type GameState,
  type GameStatus,
  type Outcome,
} from './state';

/** A key that is down, and the microseconds until it repeats: `Infinity` if it never will. */
export interface HeldKey {
  readonly action: Action;
  repeatIn: number;
  hasRepeated: boolean;
  /** The piece as it was when a repeat last did nothing. Until it moves, no repeat can do more. */
  blockedAt: FallingPiece | null;
}

/** What a clear delay shows: the stack before its full rows were removed, and the `y` of each. */
interface Clearing {
  readonly stack: Stack;
  readonly rows: readonly number[];
  /** The microseconds of the entry delay that follows. */
  readonly entryDelay: number;
}

/** The private, changing side of a game. Players see it only through `GameState`. */
export interface Simulation {
  settings: GameSettings;
  status: GameStatus;
  outcome: Outcome | null;
  score: number;
  lines: number;
  level: number;
  stack: Stack;

  /** The block in play, its kind and that kind's footprints. They mean nothing without a `piece`. */
  block: Block;
  kind: Piece;
  footprints: readonly Footprint[];
  /** `null` in a delay, and once the game is over. */
  piece: FallingPiece | null;
  /** Microseconds until the present delay ends: the clear delay if there is a `clearing`. */
  delayLeft: number;
  clearing: Clearing | null;
  /** The piece's last successful move, if that was a turn. */
  lastTurn: Turn | null;
  hold: Block | null;
  holdUsed: boolean;
  previewOn: boolean;
  previewUsed: boolean;
  combo: number;
  previousClear: Clear | null;
  /** `null` unless the game is one side of a match. */
  garbage: GarbageQueue | null;

  readonly randomKey: number;
  /** How many pieces have been made, previews included. */
  madeCount: number;
  /** The indexes of the pieces left in the bag. */
  bag: number[];
  /** What a dealer function last asked to remember, as JSON. */
  memory: string | undefined;
  next: readonly Block[];
  dealt: readonly number[];

  /** Whole milliseconds of play, and the fraction of one that is not yet played. */
  time: number;
  timeFraction: number;
  /** Microseconds since the last fall, spent of the lock delay, and since the last lock. */
  sinceFall: number;
  restTime: number;
  sinceLock: number;
  /** How often a move may still restart the lock delay, until the piece gets below `lowestY`. */
  resetsLeft: number;
  lowestY: number;
  /** In the order in which they were pressed. */
  heldKeys: HeldKey[];
  /** The handling in force. The player's latest choice differs from it only while no key is down. */
  handling: Handling;
  chosenHandling: Handling;
  /** Microseconds until sideways keys may repeat again, after a piece has entered. */
  cutLeft: number;

  /** The counts behind `GameStats`. */
  placed: number;
  keyCount: number;
  clears: Readonly<Record<number, number>>;
  assists: readonly Assist[];

  /** What the game has cost to play, in the units of `WORK`. It has no effect on the game. */
  work: number;

  /** Empty unless the game is recorded or has a history. */
  log: InputLog;
  /** `null` unless the game can be undone. */
  history: History | null;
  /** The cached result of `stateOf`; `null` once anything visible has changed. */
  snapshot: GameState | null;
  /** Events not yet delivered; `null` until somebody listens. */
  events: GameEvent[] | null;
  /** Entries of the public log not yet delivered; `null` until somebody listens. */
  entries: LogEntry[] | null;
}

/** A moment that undo can go back to. */
export interface Checkpoint {
  /** All that an undo takes back. */
  readonly position: Omit<
    Simulation,
    'log' | 'history' | 'events' | 'entries' | 'assists' | 'chosenHandling'
  >;
  /** How long the log was. */
  readonly inputCount: number;
}

export interface History {
  /** The start, and the entry after each lock. Those after `current` can be redone. */
  readonly checkpoints: Checkpoint[];
  current: number;
  /** The game as the first of a run of undos found it. The last redo goes back there. */
  beforeUndo: Simulation | null;
}

/** How long a wait of `ms` lasts at `pace`, in whole microseconds: one at least. */
export function toMicros(ms: number, pace = 1): number {
  return Math.max(1, Math.round((ms * MICROS_PER_MS) / pace));
}

/** The DAS cut delay in microseconds: how long sideways repeats wait after a piece enters. */
export function dasCutOf({ cut }: Handling): number {
  return cut ? toMicros(cut) : 0;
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
    stack: createStack(rules, startingLayers(settings.board, rules)),
    block: STARTING_BLOCK,
    kind: rules.pieces[0] as Piece,
    footprints: [],
    piece: null,
    delayLeft: 0,
    clearing: null,
    lastTurn: null,
    hold: null,
    holdUsed: false,
    previewOn: !rules.actions.includes('togglePreview'),
    previewUsed: false,
    combo: 0,
    previousClear: null,
    garbage: settings.garbage ? createGarbageQueue(settings.seed) : null,
    randomKey: streamKey(settings.seed),
    madeCount: 0,
    bag: [],
    memory: undefined,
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
    handling: settings.repeat,
    chosenHandling: settings.repeat,
    cutLeft: 0,
    placed: 0,
    keyCount: 0,
    clears: {},
    assists: NONE,
    work: 0,
    log: createLog(),
    history: null,
    snapshot: null,
    events: null,
    entries: null,
  };
}

/**
 * A copy that can be played on separately, except that it shares the log, the history and what
 * is yet to be delivered. The other objects that it shares are never changed in place.
 */
export function copySimulation(sim: Simulation): Simulation {
  return {
    ...sim,
    bag: [...sim.bag],
    heldKeys: sim.heldKeys.map((key) => ({ ...key })),
    garbage: sim.garbage && { ...sim.garbage, outbox: [] },
  };
}

/** A copy with a history of its own and no listeners. It still shares the log. */
export function forkSimulation(sim: Simulation): Simulation {
  const history = sim.history && { ...sim.history, checkpoints: [...sim.history.checkpoints] };
  return { ...copySimulation(sim), history, events: null, entries: null };
}

/** How many pieces have entered, each counted once. */
export function dealtCount({ dealt }: Simulation): number {
  return dealt.reduce((sum, count) => sum + count);
}

/** Only a limit on pieces makes this false. */
export function hasPieceToDeal({ next, madeCount, settings }: Simulation): boolean {
  return next.length > 0 || madeCount < (settings.limit?.pieces ?? Infinity);
}

export function canHold(sim: Simulation): boolean {
  const isAllowed = !!sim.piece && !sim.holdUsed && sim.settings.rules.actions.includes('hold');
  return isAllowed && (!!sim.hold || hasPieceToDeal(sim));
}

/** Queues an event for the listeners. Every event comes with a visible change. */
export function emit(sim: Simulation, event: GameEvent): void {
  sim.snapshot = null;
  sim.events?.push(event);
}

/** Queues an entry for the log's listeners. Call this once the change has been made. */
export function publish(sim: Simulation, change: Change): void {
  sim.entries?.push(freeze({ time: sim.time, ...change }));
}

/** The score with `points` more, from the rule set's member `source`. Throws unless it is finite. */
export function scoreWith({ score }: Simulation, points: number, source: string): number {
  const total = score + points;
  if (!Number.isFinite(total))
    reject(`the total of the points from ${source}`, total, 'a finite number');
  return total;
}

export function changeLevel(sim: Simulation, level: number): void {
  sim.level = level;
  emit(sim, { type: 'levelChange', level });
}

export function finishGame(sim: Simulation, reason: Outcome): void {
  sim.status = 'over';
  sim.outcome = reason;
  sim.piece = null;
  sim.delayLeft = 0;
  sim.clearing = null;
  sim.heldKeys = [];
  emit(sim, { type: 'gameOver', reason, score: sim.score, lines: sim.lines, level: sim.level });
}

export function addAssist(sim: Simulation, assist: Assist): void {
  if (sim.assists.includes(assist)) return;
  sim.assists = freeze(ASSISTS.filter((kind) => kind === assist || sim.assists.includes(kind)));
}

export function pieceIndex(sim: Simulation, name: string): number {
  const { pieces } = sim.settings.rules;
  // The list is frozen, and V8's `findIndex` is several times slower on such a list than this loop.
  for (let index = 0; index < pieces.length; index++) {
    if (pieces[index]?.name === name) return index;
  }
  return -1;
}

/** Makes `block` the one in play. `placePiece` then gives it a position. */
export function takeBlock(sim: Simulation, block: Block): void {
  sim.block = block;
  sim.kind = sim.settings.rules.pieces[pieceIndex(sim, block.name)] as Piece;
  sim.footprints = footprintsOf(sim.kind);
  sim.lowestY = -Infinity;
}

/** The footprint of the block in play, facing one way. */
export function footprintAt(sim: Simulation, rotation: number): Footprint {
  return sim.footprints[rotation] as Footprint;
}
