import { classicRules, deriveRules, type RuleSet } from '@minofall/engine';

/** The classic game, where each further row doubles the points. */
export const doubling: RuleSet = deriveRules(classicRules({ pieces: 'hard' }), {
  id: 'doubling',
  score: ({ rows, level }) => (rows ? 10 * (1 << rows) * level : 0),
});
