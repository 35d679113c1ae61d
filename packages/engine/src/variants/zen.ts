import { defineRules, modernRules, type RuleSet } from '../index';

/** The options of `zenRules`. */
export interface ZenOptions {
  /** Adds the action `rotate180`. Off by default. */
  readonly halfTurn?: boolean | undefined;
}

/** The modern game at level 1 for good. A full board is emptied, so it never ends. */
export const zenRules: (options?: ZenOptions) => RuleSet = /* @__PURE__ */ defineRules<{
  halfTurn: boolean;
}>({ id: 'zen', options: { halfTurn: false } }, ({ halfTurn }) => ({
  ...modernRules({ halfTurn }),
  levelAfterLock: () => 1,
  showsLevel: false,
  topOut: 'clear',
}));
