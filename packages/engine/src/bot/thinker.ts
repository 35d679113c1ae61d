import { randomBelow } from '../core/random';
import type { GameState } from '../game/state';
import type { RuleSet } from '../rules/rule-set';
import { attackPlanner } from './attack/planner';
import { attackWeightsFor } from './attack/weights';
import type { BotSettings } from './options';
import type { Plan, Planner } from './plan';
import { survivePlanner } from './survive/planner';
import type { Effort } from './survive/search';
import { CARELESS_WEIGHTS, weightsFor } from './survive/weights';

type Strength = BotSettings['strength'];

const EFFORTS: Readonly<Record<Strength, Effort>> = {
  fast: { isThorough: false, beams: [], blindBeams: [] },
  normal: { isThorough: true, beams: [12], blindBeams: [3] },
  strongest: { isThorough: true, beams: [8, 2], blindBeams: [6] },
};

/** About how many positions the attack style values for one move. */
const BUDGETS: Readonly<Record<Strength, number>> = { fast: 700, normal: 3500, strongest: 45_000 };

function carefulPlanner(rules: RuleSet, { style, strength }: BotSettings): Planner {
  const survive = survivePlanner(rules, EFFORTS[strength], weightsFor(rules));
  if (style === 'survive') return survive;
  return attackPlanner(rules, BUDGETS[strength], attackWeightsFor(rules), survive);
}

/** Decided by what is on show, so that the same view still gives the same plan. */
function isMistake({ lines }: GameState, pieces: number, share: number): boolean {
  const steps = 1000;
  return randomBelow(steps, lines, pieces) < share * steps;
}

/** A bot without its game. `pieces` counts those that have locked. */
export type Thinker = (state: GameState, pieces: number) => Plan;

export function createThinker(rules: RuleSet, settings: BotSettings): Thinker {
  const careful = carefulPlanner(rules, settings);
  if (!settings.mistakes) return careful;
  const careless = survivePlanner(rules, EFFORTS.fast, CARELESS_WEIGHTS);
  return (state, pieces) =>
    (isMistake(state, pieces, settings.mistakes) ? careless : careful)(state);
}

/** Keeps each rule set's thinker, which is costly to make. */
export function oncePerRules(make: (rules: RuleSet) => Thinker): (rules: RuleSet) => Thinker {
  const thinkers = new WeakMap<RuleSet, Thinker>();
  return (rules) => {
    const think = thinkers.get(rules) ?? make(rules);
    thinkers.set(rules, think);
    return think;
  };
}
