import { EASY_PIECES } from '../pieces/sets';
import { turnOnAxis } from './axis-turn';
import { defineRules } from './define';
import { type LevelOptions, lookUp, MOVES, type RuleSet, range } from './rule-set';

const SLOWEST_LEVEL = 9;
const ROWS_PER_LEVEL = 10;
const PIECE_POINTS = [40, 33, 29, 26, 24, 21, 19, 17, 15, 14];
const PREVIEW_PRICE = 2;

function digitKeys(digit: number): string[] {
  return [`Digit${digit}`, `Numpad${digit}`];
}

/** Quatris for CP/M: points per piece, levels from 9 down to 0, a preview at a price. */
export const quatrisRules: (options?: LevelOptions) => RuleSet = /* @__PURE__ */ defineRules(
  {
    id: 'quatris',
    options: { level: SLOWEST_LEVEL },
    choices: { level: /* @__PURE__ */ range(SLOWEST_LEVEL, 0) },
  },
  () => ({
    pieces: EASY_PIECES,
    actions: [...MOVES, 'togglePreview', 'speedUp'],
    onlyDirection: 'cw',
    turn: turnOnAxis,
    fallTime: (level) => 60 * level + 30,
    levelAfterLock: (lines, level) =>
      Math.max(0, Math.min(level, SLOWEST_LEVEL - Math.floor(lines / ROWS_PER_LEVEL))),
    levelAfterSpeedUp: (level) => Math.max(0, level - 1),
    dropPoints: { soft: 0, hard: 1 },
    score: ({ level, previewUsed }) =>
      lookUp(PIECE_POINTS, level) - (previewUsed ? PREVIEW_PRICE : 0),
    keys: {
      left: digitKeys(1),
      rotateCw: digitKeys(2),
      right: digitKeys(3),
      togglePreview: digitKeys(7),
      speedUp: digitKeys(9),
      hardDrop: ['Space'],
      end: ['Escape'],
      boss: ['Enter', 'NumpadEnter'],
    },
    showsDealt: true,
  }),
);
