import { classicRules, deriveRules, type RuleSet } from '@minofall/engine';
import type { Weights } from '../../packages/engine/src/bot/weights.ts';

/** The DT-10 weights of Gabillon, Ghavamzadeh and Scherrer. */
export const DT10_WEIGHTS: Weights = {
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  distinctSteps: 1.27,
};

const ENTRY_Y = -5;

/**
 * The game of the research papers: seven pieces, no preview, and any rotation dropped straight
 * down any column. A piece is steered above the board, and the game ends when one sticks out.
 */
export function researchRules(height = 10): RuleSet {
  return deriveRules(classicRules({ height, preview: 0 }), {
    id: 'research',
    actions: ['left', 'right', 'rotateCw', 'rotateCcw', 'hardDrop'],
    enter: () => ({ x: 3, y: ENTRY_Y }),
    turn(piece, { x, y, rotation: before }, direction, isSolid) {
      const rotation = (before + (direction === 'cw' ? 1 : 3)) % 4;
      const isBlocked = piece.shapes[rotation]?.cells.some((cell) =>
        isSolid(x + cell.x, y + cell.y),
      );
      return isBlocked ? null : { x, y, rotation, retries: 0, axis: null };
    },
    lock: 'blocked',
  });
}
