// The life of a piece: it enters, moves, falls and locks.
import type { Block } from '../pieces/block';
import { overlapOf } from '../pieces/footprint';
import { checkPlace } from '../rules/checks';
import { LOCK_RESETS, MAX_LOCKS_ON_ENTRY } from './constants';
import { deal } from './dealer';
import type { LockCause, StackResetEvent } from './events';
import { raiseGarbage } from './garbage';
import { isGoalMet } from './goals';
import { lockPiece } from './lock';
import type { GameSettings } from './settings';
import {
  createSimulation,
  dasCutOf,
  emit,
  finishGame,
  footprintAt,
  hasPieceToDeal,
  type Simulation,
  takeBlock,
} from './simulation';
import { createStack, dropDistance } from './stack';
import { startingLayers } from './starting-board';
import type { FallingPiece } from './state';
import { WORK } from './work';

export function isResting(piece: FallingPiece): boolean {
  return piece.y === piece.landingY;
}

/** Whether the block in play fits on the board at a position. */
export function hasRoom(sim: Simulation, x: number, y: number, rotation: number): boolean {
  const footprint = footprintAt(sim, rotation);
  sim.work += footprint.rows.length * WORK.rowTest;
  return !overlapOf(footprint, x, y, sim.stack.isSolid);
}

function findLanding(sim: Simulation, x: number, y: number, rotation: number): number {
  const footprint = footprintAt(sim, rotation);
  const { height } = footprint.shape;
  const landingY = y + dropDistance(sim.stack, footprint, x, y);
  // The rows above the top of the stack are not looked at.
  const scanned = landingY - Math.max(y, sim.stack.top - height);
  sim.work += WORK.move + height * (WORK.rowTest + scanned * WORK.rowScan);
  return landingY;
}

/** Puts the block in play at a position where it is known to fit. */
export function placePiece(
  sim: Simulation,
  x: number,
  y: number,
  rotation: number,
  landingY = findLanding(sim, x, y, rotation),
): void {
  // A move begun at rest restarts the lock delay.
  if (sim.piece && isResting(sim.piece) && sim.resetsLeft) {
    sim.resetsLeft--;
    sim.restTime = 0;
  }
  const { cells, axes, height } = footprintAt(sim, rotation).shape;
  const { id, name, color } = sim.block;
  sim.piece = { id, name, color, x, y, rotation, cells, axes, landingY };
  sim.lastTurn = null;
  sim.snapshot = null;
  const lowestY = y + height - 1;
  if (lowestY > sim.lowestY) {
    sim.lowestY = lowestY;
    sim.resetsLeft = LOCK_RESETS;
    sim.restTime = 0;
  }
}

/** Moves the piece straight down, which leaves its landing place as it is. */
export function lowerPiece(sim: Simulation, piece: FallingPiece, rows: number): void {
  placePiece(sim, piece.x, piece.y + rows, piece.rotation, piece.landingY);
}

/** Ends the game, or empties its stack if the rules say so. */
function topOut(sim: Simulation, reason: StackResetEvent['reason']): void {
  const { rules, goal, board } = sim.settings;
  if (rules.topOut !== 'clear') {
    finishGame(sim, reason);
    return;
  }
  // A board that is to be dug comes back, or topping out would be the quickest way to dig it.
  const layers = goal?.dig ? startingLayers(board, rules) : [];
  sim.stack = createStack(rules, layers, sim.stack.empty);
  sim.work += WORK.lock + layers.length * WORK.garbageRow;
  emit(sim, { type: 'stackReset', reason });
}

/** Brings a piece in at the top, or tops out if there is no room. */
export function enterPiece(sim: Simulation, block: Block): void {
  takeBlock(sim, block);
  const { rules } = sim.settings;
  const entry = rules.enter(sim.kind, rules.width);
  checkPlace('enter', sim.kind, entry, 0);
  const { x, y } = entry;
  if (!hasRoom(sim, x, y, 0)) {
    topOut(sim, 'blockOut');
    // A piece that does not fit a fresh board either ends any game.
    if (!sim.outcome && !hasRoom(sim, x, y, 0)) finishGame(sim, 'blockOut');
    if (sim.outcome) return;
  }
  sim.sinceFall = 0;
  sim.cutLeft = dasCutOf(sim.handling);
  sim.previewUsed = sim.previewOn && rules.preview > 0;
  // Down needs a new press for each piece.
  for (const key of sim.heldKeys) if (key.action === 'softDrop') key.repeatIn = Infinity;
  placePiece(sim, x, rules.fallsOnEntry && hasRoom(sim, x, y + 1, 0) ? y + 1 : y, 0);
  emit(sim, { type: 'spawn', piece: block });
}

/** Brings in the next piece that is dealt or, once they have run out, the held one. */
function enterNext(sim: Simulation): void {
  const held = hasPieceToDeal(sim) ? null : sim.hold;
  if (held) sim.hold = null;
  enterPiece(sim, held ?? deal(sim));
}

/** Locks the piece, and brings in the next unless a delay has to pass first. */
export function lockAndEnter(sim: Simulation, cause: LockCause): void {
  const { goal } = sim.settings;
  const isLockOut = !lockPiece(sim, sim.piece as FallingPiece, cause);
  // A top out is no way to win, even where it empties the board.
  if (isLockOut) topOut(sim, 'lockOut');
  else if (goal && isGoalMet(goal, sim)) finishGame(sim, 'won');
  if (sim.outcome) return;
  // Garbage rises only after a lock that cleared nothing, which is when the combo is 0.
  if (sim.garbage && !sim.combo) raiseGarbage(sim, sim.garbage);
  if (!hasPieceToDeal(sim) && !sim.hold) finishGame(sim, 'outOfPieces');
  else if (!sim.delayLeft) enterNext(sim);
}

/** Goes on from a delay that has run out: to the entry delay, or to the next piece. */
export function endDelay(sim: Simulation): void {
  sim.delayLeft = sim.clearing?.entryDelay ?? 0;
  sim.clearing = null;
  sim.snapshot = null;
  if (!sim.delayLeft) enterNext(sim);
}

/** Call this after anything that moved a piece or brought one in. */
export function lockOnContact(sim: Simulation): void {
  if (sim.settings.rules.lock !== 'contact') return;
  for (let locks = 0; sim.piece && isResting(sim.piece); locks++) {
    if (locks < MAX_LOCKS_ON_ENTRY) lockAndEnter(sim, 'contact');
    else finishGame(sim, 'blockOut');
  }
}

/** One row down, by gravity or by key. Returns whether the piece moved or locked. */
export function fall(sim: Simulation, piece: FallingPiece): boolean {
  if (!isResting(piece)) lowerPiece(sim, piece, 1);
  else if (sim.settings.rules.lock === 'blocked') lockAndEnter(sim, 'blocked');
  else return false;
  return true;
}

/** A new game with its first piece in play. */
export function startSimulation(settings: GameSettings): Simulation {
  const sim = createSimulation(settings);
  enterPiece(sim, deal(sim));
  lockOnContact(sim);
  return sim;
}
