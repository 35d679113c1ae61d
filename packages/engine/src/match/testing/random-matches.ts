import fc from 'fast-check';
import { contestOptions, type Move, moves, play } from '../../game/testing/random-games';
import { deriveRules, type GameOptions, type RuleSet } from '../../index';
import type { Match, Side } from '../index';

export type Script = readonly (readonly [Side, Move])[];

/** Random play seldom clears two rows at once, so half of these pay for any clear. */
export function matchOptions(ruleSets: fc.Arbitrary<RuleSet>): fc.Arbitrary<GameOptions> {
  const generous = ruleSets.map((rules) =>
    deriveRules(rules, { id: 'generous', attack: ({ rows, combo }) => 3 * rows + combo }),
  );
  return contestOptions(fc.oneof(ruleSets, generous)).map((options) => ({
    ...options,
    undo: false,
    // A match in which nobody can top out has to end in another way.
    ...(options.rules?.topOut && { limit: options.limit ?? { time: 50_000 } }),
  }));
}

const side = fc.constantFrom<Side>(0, 1);
const steadyMove = fc.constantFrom<Move>(['place'], ['place'], ['advance', 260], ['advance', 0.4]);
const steadyMoves = fc.array(steadyMove, { minLength: 40, maxLength: 160, size: 'max' });

/** Moves for either side. Time passes for both, whichever side lets it. */
export const scripts: fc.Arbitrary<Script> = fc
  .tuple(steadyMoves, moves)
  .chain(([steady, wild]) =>
    fc.tuple(...[...steady, ...wild].map((move) => fc.tuple(side, fc.constant(move)))),
  );

export function playMatch(match: Match, script: Script): Match {
  for (const [player, move] of script) play(match.games[player], [move]);
  return match;
}
