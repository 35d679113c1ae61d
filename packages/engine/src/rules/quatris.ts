import { fits } from '../core/cells';
import { shapeOf } from '../pieces/piece';
import { EASY_PIECES } from '../pieces/sets';
import { turnOnAxis } from './axis-turn';
import { enterCentered } from './entry';
import { type LevelOptions, levelParts } from './levels';
import { lookUp, MOVES, type RuleSet } from './rule-set';

const SLOWEST_LEVEL = 9;
const ROWS_PER_LEVEL = 10;
const PIECE_POINTS = [40, 33, 29, 26, 24, 21, 19, 17, 15, 14];
const PREVIEW_PRICE = 2;

const turnIfFree: RuleSet['turn'] = (piece, from, direction, isSolid) => {
  const turn = turnOnAxis(piece, from, direction);
  return fits(shapeOf(piece, turn.rotation).cells, turn.x, turn.y, isSolid) ? turn : null;
};

function digitKeys(digit: number): string[] {
  return [`Digit${digit}`, `Numpad${digit}`];
}

/** Quatris for CP/M: points per piece, levels from 9 down to 0, a preview at a price. */
export function quatrisRules(options: LevelOptions = {}): RuleSet {
  return {
    ...levelParts('quatris', quatrisRules, options, [SLOWEST_LEVEL, 0]),
    width: 10,
    height: 20,
    pieces: EASY_PIECES,
    randomizer: 'uniform',
    preview: 1,
    ghost: false,
    actions: [...MOVES, 'togglePreview', 'speedUp'],
    onlyDirection: 'cw',
    enter: enterCentered,
    turn: turnIfFree,
    lock: 'blocked',
    lockOut: 'any',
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
  };
}
