import { CONSOLE_PIECES } from '../pieces/console-set';
import { defineRules } from './define';
import { centerBox } from './entry';
import { turnByPicture } from './kicks';
import { type LevelOptions, lookUp, type RuleSet, range } from './rule-set';

const TOP_LEVEL = 9;
const ROWS_PER_LEVEL = 25;
const FALL_TIMES = [800, 650, 520, 410, 310, 220, 150, 90, 50];
const PIECE_POINTS = 5;
const ROW_POINTS = [0, 50, 150, 300, 500];

/** The game of a Pascal console tutorial: 10×22, anticlockwise turns, random colours. */
export const consoleRules: (options?: LevelOptions) => RuleSet = /* @__PURE__ */ defineRules(
  { id: 'console', options: { level: 1 }, choices: { level: /* @__PURE__ */ range(1, TOP_LEVEL) } },
  ({ level: startLevel }) => ({
    height: 22,
    pieces: CONSOLE_PIECES,
    randomColors: 7,
    onlyDirection: 'ccw',
    enter: (_, width) => ({ x: centerBox(width), y: 0 }),
    turn: turnByPicture,
    fallTime: (level) => lookUp(FALL_TIMES, level - 1),
    levelAfterLock: (lines) => Math.min(TOP_LEVEL, startLevel + Math.floor(lines / ROWS_PER_LEVEL)),
    dropPoints: { soft: 0, hard: 1 },
    score: ({ rows }) => PIECE_POINTS + lookUp(ROW_POINTS, rows),
  }),
);
