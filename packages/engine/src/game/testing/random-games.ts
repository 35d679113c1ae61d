import fc from 'fast-check';
import {
  type Action,
  classicRules,
  consoleRules,
  type Game,
  type GameOptions,
  modernRules,
  quatrisRules,
  type RuleSet,
} from '../../index';
import { ACTIONS } from '../../rules/rule-set';
import { placePiece } from './steady-player';

export type Move =
  | readonly ['dispatch' | 'press' | 'release', Action]
  | readonly ['advance', number]
  | readonly ['break' | 'place'];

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
  modern: between(1, 20).map((level) => modernRules({ level })),
};

export function gameOptions(ruleSets: fc.Arbitrary<RuleSet>): fc.Arbitrary<GameOptions> {
  const anyUnit = between(0, 0xffff).map((unit) => String.fromCharCode(unit));
  const repeatTime = fc.constantFrom(undefined, 0, 16.67, 50);
  return ruleSets.chain((rules) => {
    const row = between(0, rules.width).map((gap) =>
      Array.from({ length: rules.width }, (_, x) => (x === gap ? '.' : '#')).join(''),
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
      repeat: fc.record({ delay: repeatTime, rate: repeatTime }),
      gravity: fc.constantFrom(true, true, false),
      record: fc.constant(true),
    });
  });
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
    else if (entry.length === 2) game[entry[0]](entry[1]);
    else if (entry[0] === 'place') placePiece(game, game.dispatch);
    else takeBreak(game);
  }
  return game;
}
