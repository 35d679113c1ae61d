import type { RuleSet } from '../../rules/rule-set';
import { NO_PLAN, type Planner, planOf } from '../plan';
import { createSurfaceReader } from '../surface';
import { EFFORTS, survivePlanner } from '../survive/planner';
import { rescueWeightsFor } from '../survive/weights';
import { TALLEST_BOARD } from './evaluator';
import { intentOf } from './intent';
import { AttackSearch, ENOUGH_PIECES } from './search';
import type { AttackWeights } from './weights';

/** The survive style plays when the stack is too tall to attack from, or when every move loses. */
export function attackPlanner(rules: RuleSet, budget: number, weights: AttackWeights): Planner {
  const search = new AttackSearch(rules, budget, weights);
  const survive = survivePlanner(rules, EFFORTS.normal, rescueWeightsFor(rules));
  const readSurface = createSurfaceReader(rules);
  // A search that sees few pieces cannot see a loss coming, so it leaves room for two long ones.
  const room = Math.min(2 * (search.evaluator.longest + 1), rules.height / 2 + 1);
  const tallestShortSighted = Math.min(TALLEST_BOARD, rules.height - room);

  return function* (state) {
    if (!state.piece) return NO_PLAN;
    const surface = readSurface(state);
    const tallest = state.next.length + 1 < ENOUGH_PIECES ? tallestShortSighted : TALLEST_BOARD;
    const line = surface.height <= tallest && (yield* search.choose(state, surface));
    if (!line) return { ...(yield* survive(state)), intent: { type: 'lower' } };
    return { ...planOf(line.move, rules), intent: intentOf(line, search.evaluator) };
  };
}
