// Asks the bot's two styles of play what they think of a move.

import { TALLEST_BOARD } from '../bot/attack/evaluator';
import { AttackSearch } from '../bot/attack/search';
import { attackWeightsFor } from '../bot/attack/weights';
import type { PlacesOf } from '../bot/plan';
import { runAtOnce } from '../bot/slices';
import type { Surface } from '../bot/surface';
import { EFFORTS } from '../bot/survive/planner';
import { Search } from '../bot/survive/search';
import { UNITS, weightsFor } from '../bot/survive/weights';
import { BUDGETS } from '../bot/thinker';
import type { GameState } from '../game/state';
import type { RuleSet } from '../rules/rule-set';
import type { Choice } from './choices';

/** The choice that a style likes best, and its value, in which a new hole costs about 1. */
interface Opinion {
  readonly choice: Choice;
  readonly value: number;
}

/** Gives `undefined` if it has no use for any of the choices. */
export type Style = (
  state: GameState,
  surface: Surface,
  choices: readonly Choice[],
) => Opinion | undefined;

function placesOf(choices: readonly Choice[]): PlacesOf {
  return (usesHold) => choices.filter((choice) => choice.usesHold === usesHold);
}

export function surviveStyle(rules: RuleSet): Style {
  const weights = weightsFor(rules);
  const search = new Search(rules, EFFORTS.normal, weights);
  const hole = -UNITS * (weights.rowsWithHoles + 2 * weights.columnTransitions);
  return (state, _, choices) => {
    const best = runAtOnce(search.choose(state, placesOf(choices)));
    return best && { choice: best.placement as Choice, value: best.value / hole };
  };
}

export function attackStyle(rules: RuleSet): Style {
  const weights = attackWeightsFor(rules);
  const search = new AttackSearch(rules, BUDGETS.normal, weights);
  const { holes, rowsWithHoles, columnTransitions, rowTransitions } = weights;
  const hole = -(holes + rowsWithHoles + columnTransitions + 2 * rowTransitions);
  return (state, surface, choices) => {
    if (surface.height > TALLEST_BOARD) return undefined;
    const line = runAtOnce(search.choose(state, surface, placesOf(choices)));
    return line && { choice: line.move.placement as Choice, value: line.value / hole };
  };
}
