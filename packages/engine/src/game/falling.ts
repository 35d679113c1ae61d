// The life of a piece: it enters, moves, falls and locks.
import type { Cell } from '../core/cells';
import { freeze } from '../core/freeze';
import { overlapOf } from '../pieces/footprint';
import { attackFor } from '../rules/attack';
import { checkLevel, checkPlace, pointsFor, spinOf } from '../rules/checks';
import { type LockFacts, plainLock, type RuleSet } from '../rules/rule-set';
import { LOCK_RESETS, MAX_LOCKS_ON_ENTRY } from './constants';
import { deal } from './dealer';
import type { LockCause } from './events';
import { launchAttack, raiseGarbage } from './garbage';
import { isGoalMet } from './goals';
import type { GameSettings } from './settings';
import {
  changeLevel,
  createSimulation,
  dasCutOf,
  emit,
  finishGame,
  footprintAt,
  hasPieceToDeal,
  type Simulation,
  scoreWith,
  takeBlock,
} from './simulation';
import { addBlock, createStack, dropDistance } from './stack';
import type { Block, FallingPiece } from './state';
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

/** Brings a piece in at the top, or ends the game if there is no room. */
export function enterPiece(sim: Simulation, block: Block): void {
  takeBlock(sim, block);
  const { rules } = sim.settings;
  const entry = rules.enter(sim.kind, rules.width);
  checkPlace('enter', sim.kind, entry, 0);
  const { x, y } = entry;
  if (!hasRoom(sim, x, y, 0)) {
    finishGame(sim, 'blockOut');
    return;
  }
  sim.sinceFall = 0;
  sim.cutLeft = dasCutOf(sim.handling);
  sim.previewUsed = sim.previewOn && rules.preview > 0;
  // Down needs a new press for each piece.
  for (const key of sim.heldKeys) if (key.action === 'softDrop') key.repeatIn = Infinity;
  placePiece(sim, x, rules.fallsOnEntry && hasRoom(sim, x, y + 1, 0) ? y + 1 : y, 0);
  emit(sim, { type: 'spawn', piece: block });
}

function workOfLock({ pieces, height }: RuleSet, rowsWritten: number): number {
  return (
    WORK.lock +
    rowsWritten * WORK.lockPerRowWritten +
    height * WORK.lockPerBoardRow +
    pieces.length * WORK.lockPerKind
  );
}

function boardCellsOf({ cells, x, y }: FallingPiece): Cell[] {
  return [...cells].map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

/** What the piece would have earned by a plain lock that cleared nothing. */
function pointsWithoutRows(rules: RuleSet, { level, previewUsed }: LockFacts): number {
  return pointsFor(rules, { ...plainLock(0, level), previewUsed });
}

/** Writes the piece, removes full rows, scores and changes the level, or ends the game. */
function lockPiece(sim: Simulation, falling: FallingPiece, cause: LockCause): void {
  const { rules } = sim.settings;
  const { block: piece, stack, level, combo, previousClear, previewUsed, lastTurn } = sim;
  const spin = lastTurn && spinOf(rules, sim.kind, lastTurn, stack.isSolid);
  const footprint = footprintAt(sim, falling.rotation);
  const { top, rows: pieceRows } = footprint;
  const isLockOut = falling.y + top + (rules.lockOut === 'any' ? 0 : pieceRows.length - 1) < 0;
  const { layers, fullRows } = addBlock(stack, piece, footprint, falling, !isLockOut);
  sim.work += workOfLock(rules, Math.max(0, pieceRows.length - fullRows.length));

  // The rule set is asked before anything changes, so that no wrong number gets into the game.
  const rows = fullRows.length;
  const emptiedBoard = !layers.some(({ mask }) => mask);
  const facts: LockFacts = { rows, spin, level, combo, previousClear, emptiedBoard, previewUsed };
  const points = isLockOut ? 0 : pointsFor(rules, facts);
  const score = scoreWith(sim, points, 'score');
  const piecePoints = rows && sim.events ? pointsWithoutRows(rules, facts) : 0;
  const feats = (!isLockOut && rules.feats?.(facts)) || [];
  const attack = sim.garbage ? attackFor(rules, facts) : 0;
  const nextLevel = isLockOut ? level : (rules.levelAfterLock(sim.lines + rows, level) ?? level);
  if (nextLevel !== level) checkLevel(rules, 'the result of levelAfterLock', nextLevel);

  sim.stack = createStack(rules, layers, stack.empty);
  sim.score = score;
  sim.lines += rows;
  sim.placed++;
  sim.combo = rows ? combo + 1 : 0;
  sim.holdUsed = false;
  sim.sinceLock = 0;
  // A piece can have hundreds of cells, so they are listed only for a listener.
  const cells = sim.events ? boardCellsOf(falling) : [];
  emit(sim, { type: 'lock', piece, cells, cause, points, feats, combo });
  if (rows) {
    sim.previousClear = freeze({ rows, spin });
    sim.clears = { ...sim.clears, [rows]: (sim.clears[rows] ?? 0) + 1 };
    const share = piecePoints !== 0 && { piecePoints };
    emit(sim, { type: 'lineClear', count: rows, rows: fullRows, points, level, ...share });
  }
  if (sim.garbage && attack) launchAttack(sim, sim.garbage, attack);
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
  // Garbage rises only after a lock that cleared nothing, which is when the combo is 0.
  if (sim.garbage && !sim.combo) raiseGarbage(sim, sim.garbage);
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
