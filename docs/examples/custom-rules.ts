import { classicRules, deriveRules, modernRules, type RuleSet } from '@minofall/engine';

/** The classic game, where each further row doubles the points. */
export const doubling: RuleSet = deriveRules(classicRules({ pieces: 'hard' }), {
  id: 'doubling',
  score: ({ rows, level }) => (rows ? 10 * (1 << rows) * level : 0),
});

/** The modern game on a narrow board, with no hold and a new level every four rows. */
export const narrow: RuleSet = deriveRules(modernRules(), {
  id: 'narrow',
  width: 6,
  actions: modernRules().actions.filter((action) => action !== 'hold'),
  levelAfterLock: (lines, level) => Math.max(level, Math.min(20, 1 + Math.floor(lines / 4))),
});
