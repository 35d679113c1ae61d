// What a lock does to the stack, the score and the level.
import { type Cell, cellsOnBoard } from '../core/cells';
import { freeze } from '../core/freeze';
import { checkNumber } from '../core/options';
import { attackFor } from '../rules/attack';
import { checkLevel, pointsFor, spinOf } from '../rules/checks';
import { isLockOut, type LockFacts, NO_FEATS, type RuleSet } from '../rules/rule-set';
import { MAX_DELAY_MS, MICROS_PER_MS } from './constants';
import type { LockCause } from './events';
import { launchAttack } from './garbage';
import type { GameSettings } from './settings';
import { changeLevel, emit, footprintAt, type Simulation, scoreWith, toMicros } from './simulation';
import { addBlock, createStack, NONE } from './stack';
import type { FallingPiece } from './state';
import { WORK } from './work';

function workOfLock({ pieces, height }: RuleSet, rowsWritten: number): number {
  return (
    WORK.lock +
    rowsWritten * WORK.lockPerRowWritten +
    height * WORK.lockPerBoardRow +
    pieces.length * WORK.lockPerKind
  );
}

/** For a piece of up to this many cells, listing them is quicker than making a getter. */
const FEW_CELLS = 16;

/** A piece can have hundreds of cells. Those are listed only if they are read. */
function listCells(facts: { cells: readonly Cell[] }, piece: FallingPiece): void {
  if (piece.cells.length <= FEW_CELLS) facts.cells = cellsOnBoard(piece.cells, piece);
  else Object.defineProperty(facts, 'cells', { get: () => cellsOnBoard(piece.cells, piece) });
}

/** One of the rule set's delays, in microseconds. In step mode it takes none. */
function delayOf(
  settings: GameSettings,
  name: 'clearDelay' | 'entryDelay',
  lock: LockFacts,
): number {
  const { rules, gravity, pace } = settings;
  const ms = gravity ? (rules[name]?.(lock) as number) : 0;
  checkNumber(`the result of ${name}`, ms, 0, MAX_DELAY_MS);
  return ms ? toMicros(ms, pace) : 0;
}

/**
 * Writes the piece, removes full rows, scores, changes the level and starts any delay. Returns
 * `false` for a lock out, which clears nothing and earns nothing.
 */
export function lockPiece(sim: Simulation, falling: FallingPiece, cause: LockCause): boolean {
  const { settings, block, kind, stack, lines, level, combo, previousClear, previewUsed } = sim;
  const { rules } = settings;
  const spin = sim.lastTurn && spinOf(rules, kind, sim.lastTurn, stack.isSolid);
  const footprint = footprintAt(sim, falling.rotation);
  const counts = !isLockOut(rules, falling.y + footprint.top, footprint.rows.length);
  const { layers, fullRows } = addBlock(stack, block, footprint, falling, counts);
  sim.work += workOfLock(rules, Math.max(0, footprint.rows.length - fullRows.length));

  // The rule set is asked before anything changes, so that no wrong number gets into the game.
  const rows = fullRows.length;
  const emptiedBoard = !layers.some(({ mask }) => mask);
  const facts: LockFacts = {
    piece: kind,
    cells: NONE,
    rows,
    spin,
    lines,
    level,
    combo,
    previousClear,
    emptiedBoard,
    previewUsed,
  };
  listCells(facts, falling);
  const points = counts ? pointsFor(rules, facts) : 0;
  const score = scoreWith(sim, points, 'score');
  const piecePoints = rows && sim.events ? pointsFor(rules, { ...facts, ...NO_FEATS, rows: 0 }) : 0;
  const feats = (counts && rules.feats?.(facts)) || [];
  const attack = sim.garbage ? attackFor(rules, facts) : 0;
  const nextLevel = counts ? (rules.levelAfterLock(lines + rows, level) ?? level) : level;
  if (nextLevel !== level) checkLevel(rules, 'the result of levelAfterLock', nextLevel);
  const clearDelay = rows && rules.clearDelay ? delayOf(settings, 'clearDelay', facts) : 0;
  const entryDelay = rules.entryDelay ? delayOf(settings, 'entryDelay', facts) : 0;

  if (clearDelay) {
    const shown = createStack(
      rules,
      addBlock(stack, block, footprint, falling, false).layers,
      stack.empty,
    );
    sim.clearing = { stack: shown, rows: freeze([...fullRows]), entryDelay };
    sim.work += workOfLock(rules, footprint.rows.length);
  }
  sim.delayLeft = clearDelay || entryDelay;
  sim.piece = null;
  sim.stack = createStack(rules, layers, stack.empty);
  sim.score = score;
  sim.lines += rows;
  sim.placed++;
  sim.combo = rows ? combo + 1 : 0;
  sim.holdUsed = false;
  sim.sinceLock = 0;
  const cells = sim.events ? facts.cells : NONE;
  emit(sim, { type: 'lock', piece: block, cells, cause, points, feats, combo });
  if (rows) {
    sim.previousClear = freeze({ rows, spin });
    sim.clears = { ...sim.clears, [rows]: (sim.clears[rows] ?? 0) + 1 };
    const share = piecePoints !== 0 && { piecePoints };
    const wait = clearDelay > 0 && { delay: clearDelay / MICROS_PER_MS };
    emit(sim, { type: 'lineClear', count: rows, rows: fullRows, points, level, ...share, ...wait });
  }
  if (sim.garbage && attack) launchAttack(sim, sim.garbage, attack);
  if (nextLevel !== level) changeLevel(sim, nextLevel);
  return counts;
}
