import type { LockFacts } from '../rules/rule-set';
import type { GameOverEvent, LockCause } from './events';
import { blockOf, kindOf, type Simulation } from './simulation';
import { addBlock, findFullRows, removeRows } from './stack';
import type { FallingPiece } from './state';

export function finishGame(sim: Simulation, reason: GameOverEvent['reason']): void {
  const { score, lines, level } = sim;
  sim.status = 'over';
  sim.piece = null;
  sim.heldKeys = [];
  sim.changed = true;
  sim.events?.push({ type: 'gameOver', reason, score, lines, level });
}

/** Tells whether the level changed. */
export function changeLevel(sim: Simulation, level: number): boolean {
  if (level === sim.level) return false;
  sim.level = level;
  sim.changed = true;
  sim.events?.push({ type: 'levelChange', level });
  return true;
}

/** Writes the piece, removes full rows, scores and changes the level, or ends the game. */
export function lockPiece(sim: Simulation, falling: FallingPiece, cause: LockCause): void {
  const { rules } = sim.settings;
  const { level, combo, previousClear, previewUsed, lastTurn } = sim;
  const piece = blockOf(falling);
  const cells = falling.cells.map(({ x, y }) => ({ x: falling.x + x, y: falling.y + y }));
  const spin = (lastTurn && rules.spin?.(kindOf(sim, piece), lastTurn, sim.stack.isSolid)) ?? null;
  sim.stack = addBlock(sim.stack, piece, cells);

  if (cells[rules.lockOut === 'any' ? 'some' : 'every']((cell) => cell.y < 0)) {
    sim.events?.push({ type: 'lock', piece, cells, cause, points: 0, feats: [], combo });
    finishGame(sim, 'lockOut');
    return;
  }

  const fullRows = findFullRows(sim.stack);
  const rows = fullRows.length;
  if (rows) sim.stack = removeRows(sim.stack, fullRows);
  const emptiedBoard = sim.stack.top === rules.height;
  const facts: LockFacts = { rows, spin, level, combo, previousClear, emptiedBoard, previewUsed };
  const points = rules.score(facts);
  sim.score += points;
  sim.lines += rows;
  sim.combo = rows ? combo + 1 : 0;
  sim.holdUsed = false;
  sim.sinceLock = 0;
  sim.events?.push({
    type: 'lock',
    piece,
    cells,
    cause,
    points,
    feats: rules.feats?.(facts) ?? [],
    combo,
  });
  if (rows) {
    sim.previousClear = { rows, spin };
    sim.events?.push({ type: 'lineClear', count: rows, rows: fullRows, points, level });
  }
  changeLevel(sim, rules.levelAfterLock(sim.lines, level));
}
