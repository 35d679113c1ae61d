import type { LockFacts } from '../rules/rule-set';
import type { GameOverEvent, LockCause } from './events';
import { announce, type Simulation } from './simulation';
import { addBlock, createStack } from './stack';
import type { FallingPiece } from './state';

export function finishGame(sim: Simulation, reason: GameOverEvent['reason']): void {
  sim.status = 'over';
  sim.piece = null;
  sim.heldKeys = [];
  announce(sim, { type: 'gameOver', reason, score: sim.score, lines: sim.lines, level: sim.level });
}

export function changeLevel(sim: Simulation, level = sim.level): void {
  if (level === sim.level) return;
  sim.level = level;
  announce(sim, { type: 'levelChange', level });
}

/** Writes the piece, removes full rows, scores and changes the level, or ends the game. */
export function lockPiece(sim: Simulation, falling: FallingPiece, cause: LockCause): void {
  const { rules } = sim.settings;
  const { block: piece, stack, level, combo, previousClear, previewUsed, lastTurn } = sim;
  const cells = [...falling.cells].map(({ x, y }) => ({ x: falling.x + x, y: falling.y + y }));
  const spin = (lastTurn && rules.spin?.(sim.kind, lastTurn, stack.isSolid)) ?? null;
  const isLockOut = cells[rules.lockOut === 'any' ? 'some' : 'every']((cell) => cell.y < 0);

  const fullRows: number[] = [];
  const layers = addBlock(stack, piece, cells).filter(({ mask }, index) => {
    const stays = isLockOut || mask < (1 << rules.width) - 1;
    if (!stays) fullRows.unshift(rules.height - 1 - index);
    return stays;
  });
  sim.stack = createStack(rules, layers, stack.empty);

  const rows = fullRows.length;
  const emptiedBoard = !layers.some(({ mask }) => mask);
  const facts: LockFacts = { rows, spin, level, combo, previousClear, emptiedBoard, previewUsed };
  const points = isLockOut ? 0 : rules.score(facts);
  const feats = (!isLockOut && rules.feats?.(facts)) || [];
  sim.score += points;
  sim.lines += rows;
  sim.combo = rows ? combo + 1 : 0;
  sim.holdUsed = false;
  sim.sinceLock = 0;
  announce(sim, { type: 'lock', piece, cells, cause, points, feats, combo });
  if (rows) {
    sim.previousClear = { rows, spin };
    announce(sim, { type: 'lineClear', count: rows, rows: fullRows, points, level });
  }
  if (isLockOut) finishGame(sim, 'lockOut');
  else changeLevel(sim, rules.levelAfterLock(sim.lines, level));
}
