import { fits } from '../core/cells';
import { CONSOLE_PIECES } from '../pieces/console-set';
import { rotationAfter, shapeOf } from '../pieces/piece';
import { centerBox } from './entry';
import { type LevelOptions, levelParts } from './levels';
import { lookUp, MOVES, type RuleSet } from './rule-set';

const TOP_LEVEL = 9;
const ROWS_PER_LEVEL = 25;
const FALL_TIMES = [800, 650, 520, 410, 310, 220, 150, 90, 50];
const PIECE_POINTS = 5;
const ROW_POINTS = [0, 50, 150, 300, 500];

const turnByTable: RuleSet['turn'] = (piece, { x, y, rotation: before }, direction, isSolid) => {
  const rotation = rotationAfter(before, direction);
  return fits(shapeOf(piece, rotation).cells, x, y, isSolid)
    ? { x, y, rotation, retries: 0, axis: null }
    : null;
};

/** The game of a Pascal console tutorial: 10×22, anticlockwise turns, random colours. */
export function consoleRules(options: LevelOptions = {}): RuleSet {
  const parts = levelParts('console', consoleRules, options, [1, TOP_LEVEL]);
  return {
    ...parts,
    width: 10,
    height: 22,
    pieces: CONSOLE_PIECES,
    randomizer: 'uniform',
    randomColors: 7,
    preview: 1,
    ghost: false,
    actions: MOVES,
    onlyDirection: 'ccw',
    enter: (_, width) => ({ x: centerBox(width), y: 0 }),
    turn: turnByTable,
    lock: 'blocked',
    lockOut: 'any',
    fallTime: (level) => lookUp(FALL_TIMES, level - 1),
    levelAfterLock: (lines) =>
      Math.min(TOP_LEVEL, parts.startLevel + Math.floor(lines / ROWS_PER_LEVEL)),
    dropPoints: { soft: 0, hard: 1 },
    score: ({ rows }) => PIECE_POINTS + lookUp(ROW_POINTS, rows),
  };
}
