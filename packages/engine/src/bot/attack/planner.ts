import type { GameState } from '../../game/state';
import type { RuleSet } from '../../rules/rule-set';
import { type Plan, planOf } from '../plan';
import { createSurfaceReader } from '../surface';
import { TALLEST_BOARD } from './appraiser';
import { intentOf } from './intent';
import { AttackSearch } from './search';
import type { AttackWeights } from './weights';

/** The planner has no plan if every move loses, or the stack is too tall for its masks. */
export function attackPlanner(
  rules: RuleSet,
  budget: number,
  weights: AttackWeights,
): (state: GameState) => Plan | undefined {
  const search = new AttackSearch(rules, budget, weights);
  const readSurface = createSurfaceReader(rules);
  return (state) => {
    const surface = readSurface(state);
    const line = surface.height <= TALLEST_BOARD && search.choose(state, surface);
    if (!line) return undefined;
    return { ...planOf(line.move, rules), intent: intentOf(line, search.appraiser) };
  };
}
