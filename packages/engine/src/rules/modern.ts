import { BOX_PIECES } from '../pieces/box-set';
import { centerBox } from './entry';
import { turnWithKicks } from './kicks';
import { type LevelOptions, levelParts } from './levels';
import { judgeTSpin, nameFeats, scoreModern } from './modern-scoring';
import { lookUp, MOVES, type RuleSet } from './rule-set';

const TOP_LEVEL = 20;
const ROWS_PER_LEVEL = 10;

// (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, in ms. A table, as powers differ by platform.
const FALL_TIMES = [
  1000, 793, 617.796, 472.729, 355.197, 262.004, 189.677, 134.735, 93.882, 64.152, 42.976, 28.218,
  18.153, 11.439, 7.059, 4.264, 2.52, 1.457, 0.824, 0.455,
];

/** Today's common rules: kicks, bags of seven, hold, ghost, lock delay, T-spins and combos. */
export function modernRules(options: LevelOptions = {}): RuleSet {
  const parts = levelParts('modern', modernRules, options, [1, TOP_LEVEL]);
  return {
    ...parts,
    width: 10,
    height: 20,
    pieces: BOX_PIECES,
    randomizer: 'bag',
    preview: 5,
    ghost: true,
    actions: [...MOVES, 'hold'],
    enter: (_, width) => ({ x: centerBox(width), y: -2 }),
    fallsOnEntry: true,
    turn: turnWithKicks,
    lock: 500,
    lockOut: 'all',
    fallTime: (level) => lookUp(FALL_TIMES, level - 1),
    levelAfterLock: (lines) =>
      Math.min(TOP_LEVEL, parts.startLevel + Math.floor(lines / ROWS_PER_LEVEL)),
    dropPoints: { soft: 1, hard: 2 },
    score: scoreModern,
    spin: judgeTSpin,
    feats: nameFeats,
  };
}
