import { extent } from '../core/cells';
import { deepFreeze } from '../core/freeze';
import {
  checkBoolean,
  checkInteger,
  checkOneOf,
  isRecord,
  range,
  reject,
  withDefaults,
} from '../core/options';
import { type PiecePictures, parsePieces } from '../pieces/custom';
import { type Piece, shapeOf } from '../pieces/piece';
import { EASY_PIECES, HARD_PIECES } from '../pieces/sets';
import { enterCentered } from './axis-turn';
import { turnWithPushOut } from './push-out';
import { lookUp, MOVES, type RuleSet } from './rule-set';

/** The options of `classicRules`. */
export interface ClassicOptions {
  /** The 7 tetrominoes (default), all 29 shapes of 1–5 cells, or your own. */
  readonly pieces?: 'easy' | 'hard' | PiecePictures | undefined;
  /** The starting speed, 1 (default) to 10. */
  readonly speed?: number | undefined;
  /** Adds one to the speed for every 10 rows. Off by default. */
  readonly risingSpeed?: boolean | undefined;
  /** 4 to 30 columns; 10 by default. */
  readonly width?: number | undefined;
  /** 4 to 100 rows; 20 by default. */
  readonly height?: number | undefined;
  /** How many pieces are shown ahead, 0 to 6; 1 by default. */
  readonly preview?: number | undefined;
  /** Shows where the piece would land. Off by default. */
  readonly ghost?: boolean | undefined;
  /** `'bag'` deals every piece once before any comes again. `'uniform'` by default. */
  readonly randomizer?: 'uniform' | 'bag' | undefined;
  /** Lets the player put a piece aside. Off by default. */
  readonly hold?: boolean | undefined;
  /** Milliseconds that a piece may rest, up to 10,000. With 0 (default) it locks on contact. */
  readonly lockDelay?: number | undefined;
}

const DEFAULTS = {
  pieces: 'easy' as 'easy' | 'hard' | PiecePictures,
  speed: 1,
  risingSpeed: false,
  width: 10,
  height: 20,
  preview: 1,
  ghost: false,
  randomizer: 'uniform' as 'uniform' | 'bag',
  hold: false,
  lockDelay: 0,
};

const TOP_SPEED = 10;
const ROWS_PER_SPEED = 10;
const FALL_TIMES = [1000, 800, 640, 500, 390, 300, 220, 160, 110, 70];
const WIDEST_HARD_PIECE = 5;

function choosePieces(pieces: typeof DEFAULTS.pieces): readonly Piece[] {
  if (pieces === 'easy') return EASY_PIECES;
  if (pieces === 'hard') return HARD_PIECES;
  if (isRecord(pieces)) return parsePieces(pieces);
  return reject('pieces', pieces, '"easy", "hard" or { name: rows }');
}

function checkRoom(pieces: readonly Piece[], option: string, size: number, axis: 'x' | 'y'): void {
  for (const piece of pieces) {
    const needed = extent(shapeOf(piece, 0).cells, axis);
    if (needed > size) reject(option, size, `at least ${needed} for the piece ${piece.name}`);
  }
}

/** The classic game: pieces turn on axes, are pushed out of walls, and lock on contact. */
export function classicRules(given: ClassicOptions = {}): RuleSet {
  const options = withDefaults('the options of classicRules', given, DEFAULTS);
  const pieces = choosePieces(options.pieces);
  const speed = checkInteger('speed', options.speed, 1, TOP_SPEED);
  const isRising = checkBoolean('risingSpeed', options.risingSpeed);
  // A row of the board is one 32-bit mask.
  const width = checkInteger('width', options.width, 4, 30);
  const height = checkInteger('height', options.height, 4, 100);
  checkRoom(pieces, 'width', width, 'x');
  checkRoom(pieces, 'height', height, 'y');
  const isCustom = isRecord(options.pieces);
  // A copy, so that the caller's object is neither frozen nor able to change a game.
  if (isCustom) options.pieces = JSON.parse(JSON.stringify(options.pieces));

  return {
    id: 'classic',
    options: deepFreeze(options),
    choices: {
      ...(!isCustom && width >= WIDEST_HARD_PIECE && { pieces: ['easy', 'hard'] }),
      speed: range(1, TOP_SPEED),
      risingSpeed: [false, true],
    },
    withOptions: (changes) => classicRules({ ...options, ...changes }),
    width,
    height,
    pieces,
    randomizer: checkOneOf('randomizer', options.randomizer, ['uniform', 'bag']),
    preview: checkInteger('preview', options.preview, 0, 6),
    ghost: checkBoolean('ghost', options.ghost),
    actions: checkBoolean('hold', options.hold) ? [...MOVES, 'hold'] : MOVES,
    enter: enterCentered,
    turn: turnWithPushOut,
    lock: checkInteger('lockDelay', options.lockDelay, 0, 10_000) || 'contact',
    lockOut: 'any',
    levelName: 'speed',
    startLevel: speed,
    fallTime: (level) => lookUp(FALL_TIMES, level - 1),
    levelAfterLock: (lines) =>
      isRising ? Math.min(TOP_SPEED, speed + Math.floor(lines / ROWS_PER_SPEED)) : speed,
    dropPoints: { soft: 0, hard: 0 },
    score: ({ rows, level }) => rows * rows * level,
  };
}
