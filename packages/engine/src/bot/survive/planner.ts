import type { RuleSet } from '../../rules/rule-set';
import type { Strength } from '../options';
import { NO_PLAN, type Planner, planOf } from '../plan';
import { type Effort, Search } from './search';
import type { Weights } from './weights';

export const EFFORTS: Readonly<Record<Strength, Effort>> = {
  fast: { isThorough: false, beams: [], blindBeams: [] },
  normal: { isThorough: true, beams: [12], blindBeams: [3] },
  strongest: { isThorough: true, beams: [8, 2], blindBeams: [6] },
};

export function survivePlanner(rules: RuleSet, effort: Effort, weights: Weights): Planner {
  const search = new Search(rules, effort, weights);
  return function* (state) {
    const move = yield* search.choose(state);
    return move ? planOf(move, rules) : NO_PLAN;
  };
}
