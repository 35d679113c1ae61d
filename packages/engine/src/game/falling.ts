// The life of a piece: it enters, moves, falls and locks.
import { fits } from '../core/cells';
import { freeze } from '../core/freeze';
import { shapeOf } from '../pieces/piece';
import { checkLevel, checkPlace, pointsFor, spinOf } from '../rules/checks';
import type { LockFacts } from '../rules/rule-set';
import { LOCK_RESETS, MAX_LOCKS_ON_ENTRY } from './constants';
import { deal } from './dealer';
import type { LockCause } from './events';
import { isGoalMet } from './goals';
import type { GameSettings } from './settings';
import {
  changeLevel,
  createSimulation,
  emit,
  finishGame,
  hasPieceToDeal,
  type Simulation,
  takeBlock,
} from './simulation';
import { addBlock, createStack } from './stack';
import type { Block, FallingPiece } from './state';

export function isResting(piece: FallingPiece): boolean {
  return piece.y === piece.landingY;
}

/** Puts the block in play at a position where it is known to fit. */
export function placePiece(sim: Simulation, x: number, y: number, rotation: number): void {
  // A move begun at rest restarts the lock delay.
  if (sim.piece && isResting(sim.piece) && sim.resetsLeft) {
    sim.resetsLeft--;
    sim.restTime = 0;
  }
  const { cells, axes, height } = shapeOf(sim.kind, rotation);
  const { id, name, color } = sim.block;
  // Nothing can stop the piece above the top of the stack.
  let landingY = Math.max(y, sim.stack.top - height);
  while (fits(cells, x, landingY + 1, sim.stack.isSolid)) landingY++;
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

/** Brings a piece in at the top, or ends the game if there is no room. */
export function enterPiece(sim: Simulation, block: Block): void {
  takeBlock(sim, block);
  const { rules } = sim.settings;
  const { isSolid } = sim.stack;
  const { cells } = shapeOf(sim.kind, 0);
  const entry = rules.enter(sim.kind, rules.width);
  checkPlace('enter', sim.kind, entry, 0);
  const { x, y } = entry;
  if (!fits(cells, x, y, isSolid)) {
    finishGame(sim, 'blockOut');
    return;
  }
  sim.sinceFall = 0;
  sim.previewUsed = sim.previewOn && rules.preview > 0;
  // Down needs a new press for each piece.
  for (const key of sim.heldKeys) if (key.action === 'softDrop') key.repeatIn = Infinity;
  placePiece(sim, x, rules.fallsOnEntry && fits(cells, x, y + 1, isSolid) ? y + 1 : y, 0);
  emit(sim, { type: 'spawn', piece: block });
}

/** Writes the piece, removes full rows, scores and changes the level, or ends the game. */
function lockPiece(sim: Simulation, falling: FallingPiece, cause: LockCause): void {
  const { rules } = sim.settings;
  const { block: piece, stack, level, combo, previousClear, previewUsed, lastTurn } = sim;
  const cells = [...falling.cells].map(({ x, y }) => ({ x: falling.x + x, y: falling.y + y }));
  const spin = lastTurn && spinOf(rules, sim.kind, lastTurn, stack.isSolid);
  const isLockOut = cells[rules.lockOut === 'any' ? 'some' : 'every']((cell) => cell.y < 0);

  const fullRows: number[] = [];
  const layers = addBlock(stack, piece, cells).filter(({ mask }, index) => {
    const stays = isLockOut || mask < (1 << rules.width) - 1;
    if (!stays) fullRows.unshift(rules.height - 1 - index);
    return stays;
  });

  // The rule set is asked before anything changes, so that no wrong number gets into the game.
  const rows = fullRows.length;
  const emptiedBoard = !layers.some(({ mask }) => mask);
  const facts: LockFacts = { rows, spin, level, combo, previousClear, emptiedBoard, previewUsed };
  const points = isLockOut ? 0 : pointsFor(rules, facts);
  const feats = (!isLockOut && rules.feats?.(facts)) || [];
  const nextLevel = isLockOut ? level : (rules.levelAfterLock(sim.lines + rows, level) ?? level);
  if (nextLevel !== level) checkLevel(rules, 'the result of levelAfterLock', nextLevel);

  sim.stack = createStack(rules, layers, stack.empty);
  sim.score += points;
  sim.lines += rows;
  sim.placed++;
  sim.combo = rows ? combo + 1 : 0;
  sim.holdUsed = false;
  sim.sinceLock = 0;
  emit(sim, { type: 'lock', piece, cells, cause, points, feats, combo });
  if (rows) {
    sim.previousClear = { rows, spin };
    sim.clears = freeze({ ...sim.clears, [rows]: (sim.clears[rows] ?? 0) + 1 });
    emit(sim, { type: 'lineClear', count: rows, rows: fullRows, points, level });
  }
  if (isLockOut) finishGame(sim, 'lockOut');
  else if (nextLevel !== level) changeLevel(sim, nextLevel);
}

/** The next piece that is dealt. Once they have run out, it is the held one, if there is one. */
function takeNext(sim: Simulation): Block | null {
  if (hasPieceToDeal(sim)) return deal(sim);
  const { hold } = sim;
  sim.hold = null;
  return hold;
}

export function lockAndEnter(sim: Simulation, cause: LockCause): void {
  lockPiece(sim, sim.piece as FallingPiece, cause);
  if (!sim.piece) return;
  const { goal } = sim.settings;
  if (goal && isGoalMet(goal, sim)) {
    finishGame(sim, 'won');
    return;
  }
  const block = takeNext(sim);
  if (block) enterPiece(sim, block);
  else finishGame(sim, 'outOfPieces');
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
  if (!isResting(piece)) placePiece(sim, piece.x, piece.y + 1, piece.rotation);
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
