import {
  type Cell,
  type Dealer,
  defineRules,
  drawPieces,
  type LockFacts,
  type Piece,
  type RuleSet,
  turnOnAxis,
} from '../index';

/** The options of `retroRules`. */
export interface RetroOptions {
  /** The starting level, 0 (default) to 19. */
  readonly level?: number | undefined;
}

/** The cartridge counts all time in frames. This is one, in milliseconds. */
const FRAME = 1000 / 60.0988;

// biome-ignore format: ten levels a line
const FRAMES_PER_ROW = [
  48, 43, 38, 33, 28, 23, 18, 13, 8, 6,
  5, 5, 5, 4, 4, 4, 3, 3, 3, 2,
  2, 2, 2, 2, 2, 2, 2, 2, 2,
];

const START_LEVELS = /* @__PURE__ */ Array.from({ length: 20 }, (_, level) => level);

const ROW_POINTS = [0, 40, 100, 300, 1200];

// biome-ignore format: one piece a line
const PIECES = /* @__PURE__ */ drawPieces({
  I: [['##o#'], ['#', '#', 'o', '#']],
  O: [['#o', '##']],
  T: ['#o#', '.#.'],
  S: [['.o#', '##.'], ['#.', 'o#', '.#']],
  Z: [['#o.', '.##'], ['.#', 'o#', '#.']],
  J: ['#o#', '..#'],
  L: ['#o#', '#..'],
});

/** Draws one of eight. If that is the eighth, or the last piece again, a draw of seven stands. */
const dealer: Dealer<string> = ({ memory: last, random, rules: { pieces } }) => {
  const first = pieces[random(pieces.length + 1)];
  const { name } = first && first.name !== last ? first : (pieces[random(pieces.length)] as Piece);
  return { name, memory: name };
};

/** Puts the piece's axis in the top row, just right of the middle. */
function enter({ shapes }: Piece, width: number): Cell {
  const axis = shapes[0]?.axes[0] ?? { x: 0, y: 0 };
  return { x: Math.floor(width / 2) - axis.x, y: 0 - axis.y };
}

/** A high starting level lasts longer than ten rows. Each later one lasts ten. */
function levelAt(lines: number, start: number): number {
  const firstRise = Math.min(10 * start + 10, Math.max(100, 10 * start - 50));
  return lines < firstRise ? start : start + 1 + Math.floor((lines - firstRise) / 10);
}

/** 10 frames after a lock in the bottom two of 20 rows, and 2 more for each four rows above. */
function entryDelay({ cells }: LockFacts): number {
  const rowsBelow = 19 - Math.max(...cells.map(({ y }) => y));
  return Math.min(18, 10 + 2 * Math.floor(Math.max(0, rowsBelow + 2) / 4)) * FRAME;
}

/** The 1989 cartridge game by its published tables: no hard drop, hold or kicks, and long delays. */
export const retroRules: (options?: RetroOptions) => RuleSet = /* @__PURE__ */ defineRules(
  { id: 'retro', options: { level: 0 }, choices: { level: START_LEVELS } },
  ({ level: startLevel }) => ({
    pieces: PIECES,
    randomizer: dealer,
    actions: ['left', 'right', 'softDrop', 'rotateCw', 'rotateCcw'],
    enter,
    turn: turnOnAxis,
    clearDelay: () => 18 * FRAME,
    entryDelay,
    fallTime: (level) => (FRAMES_PER_ROW[level] ?? 1) * FRAME,
    levelAfterLock: (lines) => levelAt(lines, startLevel),
    dropPoints: { soft: 1, hard: 0 },
    score: ({ rows, lines }) => (ROW_POINTS[rows] ?? 0) * (levelAt(lines + rows, startLevel) + 1),
    repeat: { delay: 16 * FRAME, rate: 6 * FRAME, softDrop: 2 * FRAME },
  }),
);
