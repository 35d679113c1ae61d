import fc from 'fast-check';
import {
  type Action,
  classicRules,
  consoleRules,
  type Game,
  type GameOptions,
  type Goal,
  type KeyRepeat,
  type Limit,
  modernRules,
  quatrisRules,
  type RuleSet,
} from '../../index';
import { ACTIONS } from '../../rules/rule-set';
import { ownRuleSets } from './random-rules';
import { placePiece } from './steady-player';

export type Move =
  | readonly ['dispatch' | 'press' | 'release', Action]
  | readonly ['advance', number]
  | readonly ['setRepeat', KeyRepeat]
  | readonly ['break' | 'place' | 'undo' | 'redo' | 'pause' | 'resume'];

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

const OWN_PIECES = { '': ['o'], 7: ['oo'], żuk: ['#o#', '..#'], '🐢': ['##', '##'] };

const classic = fc.record({
  pieces: fc.constantFrom('easy' as const, 'hard' as const, OWN_PIECES),
  speed: between(1, 10),
  risingSpeed: fc.boolean(),
  width: fc.constantFrom(5, 10, 30),
  height: fc.constantFrom(6, 20, 100),
  preview: between(0, 6),
  ghost: fc.boolean(),
  randomizer: fc.constantFrom('uniform' as const, 'bag' as const),
  hold: fc.boolean(),
  lockDelay: fc.constantFrom(0, 0, 1, 333),
});

export const RULE_SETS: Record<string, fc.Arbitrary<RuleSet>> = {
  classic: classic.map(classicRules),
  console: between(1, 9).map((level) => consoleRules({ level })),
  quatris: between(0, 9).map((level) => quatrisRules({ level })),
  modern: fc.record({ level: between(1, 20), halfTurn: fc.boolean() }).map(modernRules),
  own: ownRuleSets,
};

const repeatTime = fc.constantFrom(undefined, 0, 16.67, 50);

export const handlings: fc.Arbitrary<KeyRepeat> = fc.oneof(
  fc.record({ delay: repeatTime, rate: repeatTime }),
  fc.record({ delay: repeatTime, rate: repeatTime, softDrop: repeatTime, cut: repeatTime }),
);

export function gameOptions(ruleSets: fc.Arbitrary<RuleSet>): fc.Arbitrary<GameOptions> {
  const anyUnit = between(0, 0xffff).map((unit) => String.fromCharCode(unit));
  return ruleSets.chain((rules) => {
    const names = rules.pieces.flatMap(({ name }) => (name.length === 1 ? name : []));
    const marks = ['#', '#', '3', '9', ...names];
    const row = between(0, rules.width).map((gap) =>
      Array.from({ length: rules.width }, (_, x) =>
        x === gap ? '.' : marks[(x * gap) % marks.length],
      ).join(''),
    );
    return fc.record({
      rules: fc.constant(rules),
      seed: fc.oneof(
        fc.nat(),
        fc.double({ min: 1e-9, max: 1e30, noNaN: true }),
        fc.string({ unit: 'grapheme' }),
        fc.string({ unit: anyUnit }),
      ),
      board: fc.array(row, { maxLength: 5 }),
      queue: fc.array(fc.constantFrom(...rules.pieces.map(({ name }) => name))),
      pace: fc.constantFrom(1, 1, 0.25, 0.7, 4),
      repeat: handlings,
      gravity: fc.constantFrom(true, true, false),
      record: fc.constant(true),
    });
  });
}

const maybe = <T>(values: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.option(values, { nil: undefined, freq: 3 });

/** Goals that a short random game often meets. Those with `dig` need a starting board. */
export function goals({ board }: GameOptions): fc.Arbitrary<Goal> {
  const dig = !!board?.length;
  return fc.oneof(
    fc.record({ lines: between(1, 4) }),
    fc.record({ score: between(1, 200) }),
    fc.constantFrom(
      { lines: 1, score: 5, dig },
      { emptyBoard: true },
      dig ? { dig } : { lines: 1 },
    ),
  );
}

const limits: fc.Arbitrary<Limit> = fc.oneof(
  fc.record({ time: between(1, 9000) }),
  fc.record({ pieces: between(1, 12), time: maybe(between(1, 20_000)) }),
);

/** Like `gameOptions`, and with a goal, a limit and undo in most games. */
export function contestOptions(ruleSets: fc.Arbitrary<RuleSet>): fc.Arbitrary<GameOptions> {
  return gameOptions(ruleSets).chain((options) =>
    fc
      .record({ goal: maybe(goals(options)), limit: maybe(limits), undo: maybe(fc.constant(true)) })
      .map((terms) => ({ ...options, ...terms })),
  );
}

const action = fc.constantFrom(...ACTIONS);
const wait = fc.oneof(between(0, 700), fc.constantFrom(0.4, 1000 / 60, 1000 / 144, 2500));

const move: fc.Arbitrary<Move> = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constantFrom('dispatch', 'press', 'release'), action) },
  { weight: 5, arbitrary: fc.tuple(fc.constant('advance'), wait) },
  { weight: 3, arbitrary: fc.constant(['place'] as const) },
  { weight: 1, arbitrary: fc.constant(['break'] as const) },
);

export const moves: fc.Arbitrary<Move[]> = fc.array(move, { maxLength: 70, size: 'max' });

const travel = fc.constantFrom<Move>(['undo'], ['undo'], ['redo']);

export const movesWithUndo: fc.Arbitrary<Move[]> = fc.array(
  fc.oneof({ weight: 5, arbitrary: move }, { weight: 1, arbitrary: travel }),
  { maxLength: 70, size: 'max' },
);

const change: fc.Arbitrary<Move> = fc.tuple(fc.constant('setRepeat'), handlings);
const stop = fc.constantFrom<Move>(['pause'], ['resume'], ['resume']);

/** With changes of handling too: in play, during pauses and among undos. */
export const movesWithHandling: fc.Arbitrary<Move[]> = fc.array(
  fc.oneof({ weight: 9, arbitrary: move }, { weight: 2, arbitrary: change }, travel, stop),
  { maxLength: 70, size: 'max' },
);

export const endings: fc.Arbitrary<(game: Game) => void> = fc.constantFrom(
  () => {},
  (game: Game) => game.pause(),
  (game: Game) => game.end(),
  (game: Game) => game.advance(30_000),
);

/** Lets go of every key. */
export function takeBreak(game: Game): void {
  game.pause();
  game.resume();
}

export function play(game: Game, list: readonly Move[]): Game {
  for (const entry of list) {
    if (entry[0] === 'advance') game.advance(entry[1]);
    else if (entry[0] === 'setRepeat') game.setRepeat(entry[1]);
    else if (entry.length === 2) game[entry[0]](entry[1]);
    else if (entry[0] === 'place') placePiece(game, game.dispatch);
    else if (entry[0] === 'break') takeBreak(game);
    else game[entry[0]]();
  }
  return game;
}
