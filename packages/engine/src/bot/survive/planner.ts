import type { RuleSet } from '../../rules/rule-set';
import { NO_PLAN, type Planner, planOf } from '../plan';
import { type Effort, Search } from './search';
import type { Weights } from './weights';

export function survivePlanner(rules: RuleSet, effort: Effort, weights: Weights): Planner {
  const search = new Search(rules, effort, weights);
  return (state) => {
    const choice = search.choose(state);
    if (!choice) return NO_PLAN;
    const { kind, usesHold } = choice.option;
    return planOf({ kind, usesHold, placement: choice.placement }, rules);
  };
}
