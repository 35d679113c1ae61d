import { freeze } from '../core/freeze';
import { BOX_PIECES } from '../pieces/box-set';
import { defineRules } from './define';
import { centerBox } from './entry';
import { attackModern, detectTSpin, nameFeats, scoreModern } from './modern-scoring';
import { type LevelOptions, lookUp, MOVES, type RuleSet, range } from './rule-set';
import { srsHalfTurn, srsTurn } from './srs';

/** The options of `modernRules`. */
export interface ModernOptions extends LevelOptions {
  /** Adds the action `rotate180`. Off by default. */
  readonly halfTurn?: boolean | undefined;
}

const TOP_LEVEL = 20;
const ROWS_PER_LEVEL = 10;

// (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, in ms. A table, as powers differ by platform.
const FALL_TIMES = [
  1000, 793, 617.796, 472.729, 355.197, 262.004, 189.677, 134.735, 93.882, 64.152, 42.976, 28.218,
  18.153, 11.439, 7.059, 4.264, 2.52, 1.457, 0.824, 0.455,
];

const build = /* @__PURE__ */ defineRules(
  {
    id: 'modern',
    options: { level: 1, halfTurn: false },
    choices: { level: /* @__PURE__ */ range(1, TOP_LEVEL) },
  },
  ({ level: startLevel, halfTurn }) => ({
    pieces: BOX_PIECES,
    randomizer: 'bag',
    preview: 5,
    ghost: true,
    actions: halfTurn ? [...MOVES, 'rotate180', 'hold'] : [...MOVES, 'hold'],
    enter: (_, width) => ({ x: centerBox(width), y: -2 }),
    fallsOnEntry: true,
    turn: srsTurn,
    ...(halfTurn && { halfTurn: srsHalfTurn }),
    lock: 500,
    lockOut: 'all',
    fallTime: (level) => lookUp(FALL_TIMES, level - 1),
    levelAfterLock: (lines) => Math.min(TOP_LEVEL, startLevel + Math.floor(lines / ROWS_PER_LEVEL)),
    dropPoints: { soft: 1, hard: 2 },
    score: scoreModern,
    spin: detectTSpin,
    feats: nameFeats,
    attack: attackModern,
  }),
);

/** Today's common rules: kicks, bags of seven, hold, ghost, lock delay, T-spins and combos. */
export function modernRules(given: ModernOptions = {}): RuleSet {
  const rules = build(given);
  // The name of a score table holds every option, so `halfTurn` is left out when it is off.
  const options = rules.halfTurn ? rules.options : freeze({ level: rules.startLevel });
  return { ...rules, options, withOptions: (changes) => modernRules({ ...options, ...changes }) };
}
