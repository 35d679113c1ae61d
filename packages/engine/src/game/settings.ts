import { freeze } from '../core/freeze';
import { checkNumber, checkOneOf, reject, withDefaults } from '../core/options';
import { checkRules } from '../rules/check-rules';
import { classicRules } from '../rules/classic';
import { type Handling, type KeyRepeat, resolveHandling } from '../rules/handling';
import type { RuleSet } from '../rules/rule-set';
import { type Goal, type Limit, resolveGoal, resolveLimit } from './goals';
import { checkBoard } from './starting-board';

/** The options of `createGame`. */
export interface GameOptions {
  /** The classic game by default. */
  readonly rules?: RuleSet | undefined;
  /** The same seed and inputs give the same game everywhere. Random by default. */
  readonly seed?: number | string | undefined;
  /**
   * The bottom rows at the start: `.` is empty and `#` filled. A colour from `1` to `9`, or the name
   * of a piece such as `T`, fills a cell in that colour.
   */
  readonly board?: readonly string[] | undefined;
  /** The names of the first pieces. The seeded order follows. */
  readonly queue?: readonly string[] | undefined;
  /** Multiplies the speed of gravity, lock delay and the rule set's delays: 0.25 to 4; 1 by default. */
  readonly pace?: number | undefined;
  /** The timing of held keys, in place of the rule set's own. `setRepeat` changes it. */
  readonly repeat?: KeyRepeat | undefined;
  /** `false` is step mode: time neither moves a piece down nor locks it. The rules may default to it. */
  readonly gravity?: boolean | undefined;
  /** Keeps the inputs, so that the game can become a replay. */
  readonly record?: boolean | undefined;
  /** What wins the game, such as `{ lines: 40 }`. */
  readonly goal?: Goal | undefined;
  /** What ends it otherwise, such as `{ time: 120_000 }` or `{ pieces: 5 }`. */
  readonly limit?: Limit | undefined;
  /** Allows `undo` and `redo`. */
  readonly undo?: boolean | undefined;
  /** Marks one side of a match. `createMatch` sets it, and `expect` names it to accept such a side. */
  readonly garbage?: boolean | undefined;
}

/** The options that a game runs with, defaults filled in. `createGame` accepts them again. */
export interface GameSettings {
  readonly rules: RuleSet;
  readonly seed: number | string;
  readonly board: readonly string[];
  readonly queue: readonly string[];
  readonly pace: number;
  /** The handling that play began with. `getRepeat` gives the present one. */
  readonly repeat: Handling;
  readonly gravity: boolean;
  readonly record: boolean;
  // These are left out unless they are set, as they are in saves and replays.
  readonly goal?: Goal;
  readonly limit?: Limit;
  readonly undo?: true;
  readonly garbage?: true;
}

const DEFAULTS = {
  rules: /* @__PURE__ */ freeze(/* @__PURE__ */ classicRules()) as RuleSet,
  seed: undefined as number | string | undefined,
  board: [] as readonly string[],
  queue: [] as readonly string[],
  pace: 1,
  repeat: undefined as KeyRepeat | undefined,
  gravity: true,
  record: false,
  goal: undefined as Goal | undefined,
  limit: undefined as Limit | undefined,
  undo: false,
  garbage: false,
};

/** A save of a game with undo needs the inputs too, to find its earlier positions again. */
export function keepsLog({ record, undo }: GameSettings): boolean {
  return record || !!undo;
}

function checkQueue(queue: readonly string[], { pieces }: RuleSet): void {
  if (!Array.isArray(queue)) reject('queue', queue, 'a list of piece names');
  const names = pieces.map((piece) => piece.name);
  for (const [index, name] of queue.entries()) checkOneOf(`queue[${index}]`, name, names);
}

/** `others` has the defaults of any further options that the caller takes, and checks itself. */
export function resolveSettings(
  given: GameOptions,
  owner = 'the options of createGame',
  others: object = {},
): GameSettings {
  const options = withDefaults(owner, given, { ...DEFAULTS, ...others });
  const { rules, board, queue, pace, record, goal, limit, undo, garbage } = options;
  // This is the only use of `Math.random`: all else follows from the seed.
  const { seed = Math.floor(Math.random() * 1e9) } = options;
  checkRules(rules);
  const { repeat = rules.repeat } = options;
  const gravity = given.gravity ?? rules.gravity ?? options.gravity;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    reject('seed', seed, 'a finite number or a string');
  }
  checkBoard(board, rules);
  checkQueue(queue, rules);
  checkNumber('pace', pace, 0.25, 4);
  if (undo && garbage) reject('undo', undo, 'false in a match');
  if (garbage && rules.topOut === 'clear' && !goal && !limit) {
    reject('goal or limit', undefined, `given for a match of "${rules.id}", where nobody tops out`);
  }
  return freeze({
    rules,
    seed,
    board: freeze([...board]),
    queue: freeze([...queue]),
    pace,
    repeat: resolveHandling(repeat),
    gravity,
    record,
    ...(goal !== undefined && { goal: resolveGoal(goal, board) }),
    ...(limit !== undefined && { limit: resolveLimit(limit) }),
    ...(undo && { undo }),
    ...(garbage && { garbage }),
  });
}
