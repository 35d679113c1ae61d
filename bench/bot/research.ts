import { classicRules, deriveRules, type RuleSet, turnByPicture } from '@minofall/engine';

const ENTRY_Y = -5;

/**
 * The game of the research papers: seven pieces, no preview, and any rotation dropped straight
 * down any column. A piece is steered above the board, and the game ends when one sticks out.
 */
export function researchRules(): RuleSet {
  return deriveRules(classicRules({ height: 10, preview: 0 }), {
    id: 'research',
    actions: ['left', 'right', 'rotateCw', 'rotateCcw', 'hardDrop'],
    enter: () => ({ x: 3, y: ENTRY_Y }),
    turn: turnByPicture,
    lock: 'blocked',
  });
}
