import { deepFreeze } from '../core/freeze';
import { checkInteger, checkOneOf, isRecord, reject, withDefaults } from '../core/options';
import { type PiecePictures, parsePieces } from '../pieces/custom';
import { type Piece, shapeOf } from '../pieces/piece';
import { EASY_PIECES, HARD_PIECES } from '../pieces/sets';
import { turnWithPushOut } from './axis-turn';
import { checkSizes } from './checks';
import { enterCentered } from './entry';
import { lookUp, MOVES, type RuleSet, range } from './rule-set';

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
  if (!isRecord(pieces)) reject('pieces', pieces, '"easy", "hard" or { name: rows }');
  return parsePieces(pieces);
}

function checkRoom(pieces: readonly Piece[], option: 'width' | 'height', size: number): void {
  for (const piece of pieces) {
    const needed = shapeOf(piece, 0)[option];
    if (needed > size) reject(option, size, `at least ${needed} for the piece ${piece.name}`);
  }
}

/** The classic game: pieces turn on axes, are pushed out of walls, and lock on contact. */
export function classicRules(options: ClassicOptions = {}): RuleSet {
  const chosen = withDefaults('the options of classicRules', options, DEFAULTS);
  const pieces = choosePieces(chosen.pieces);
  const { speed, width, height, preview, randomizer, lockDelay } = chosen;
  checkInteger('speed', speed, 1, TOP_SPEED);
  checkSizes(chosen);
  checkInteger('lockDelay', lockDelay, 0, 10_000);
  checkOneOf('randomizer', randomizer, ['uniform', 'bag']);
  checkRoom(pieces, 'width', width);
  checkRoom(pieces, 'height', height);
  // A copy, so that the caller's pictures are neither frozen nor able to change a game.
  const copy: typeof DEFAULTS = deepFreeze(JSON.parse(JSON.stringify(chosen)));

  return {
    id: 'classic',
    options: copy,
    choices: {
      ...(!isRecord(copy.pieces) && width >= WIDEST_HARD_PIECE && { pieces: ['easy', 'hard'] }),
      speed: range(1, TOP_SPEED),
      risingSpeed: [false, true],
    },
    withOptions: (changes) => classicRules({ ...copy, ...changes }),
    width,
    height,
    pieces,
    randomizer,
    preview,
    ghost: copy.ghost,
    actions: copy.hold ? [...MOVES, 'hold'] : MOVES,
    enter: enterCentered,
    turn: turnWithPushOut,
    lock: lockDelay || 'contact',
    lockOut: 'any',
    levelName: 'speed',
    startLevel: speed,
    fallTime: (level) => lookUp(FALL_TIMES, level - 1),
    levelAfterLock: (lines) =>
      copy.risingSpeed ? Math.min(TOP_SPEED, speed + Math.floor(lines / ROWS_PER_SPEED)) : speed,
    dropPoints: { soft: 0, hard: 0 },
    score: ({ rows, level }) => rows * rows * level,
  };
}
