import { randomBelow } from '../core/random';
import type { GameState } from '../game/state';
import type { RuleSet } from '../rules/rule-set';
import { attackPlanner } from './attack/planner';
import { attackWeightsFor } from './attack/weights';
import type { BotSettings, Strength } from './options';
import type { Plan } from './plan';
import type { Job } from './slices';
import { EFFORTS, survivePlanner } from './survive/planner';
import { CARELESS_WEIGHTS, weightsFor } from './survive/weights';

/** About how many positions the attack style values for one move. */
export const BUDGETS: Readonly<Record<Strength, number>> = {
  fast: 700,
  normal: 2500,
  strongest: 45_000,
};

/** The chance is seeded by the game's counts, so that the same view still gives the same plan. */
function isMistake({ lines }: GameState, pieces: number, share: number): boolean {
  const steps = 1000;
  return randomBelow(steps, lines, pieces) < share * steps;
}

/** Plans from plain data, so it can run in a worker. `pieces` counts those that have locked. */
export type Thinker = (state: GameState, pieces: number) => Job<Plan>;

export function createThinker(rules: RuleSet, { style, strength, mistakes }: BotSettings): Thinker {
  const careful =
    style === 'attack'
      ? attackPlanner(rules, BUDGETS[strength], attackWeightsFor(rules))
      : survivePlanner(rules, EFFORTS[strength], weightsFor(rules));
  if (!mistakes) return careful;
  const careless = survivePlanner(rules, EFFORTS.fast, CARELESS_WEIGHTS);
  return (state, pieces) => (isMistake(state, pieces, mistakes) ? careless : careful)(state);
}
