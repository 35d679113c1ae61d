import { checkOneOf, isRecord, reject } from '../../core/options';
import type { Game } from '../../game/game';
import { ACTIONS } from '../../rules/rule-set';
import type { Plan } from '../plan';
import { planTo, playOnCopy } from '../targets';

function checkPlan(plan: Plan): void {
  const isPlan = Array.isArray(plan?.actions) && Array.isArray(plan.cells);
  if (!isPlan || !plan.cells.every(isRecord)) reject('the plan', plan, '{ actions, cells }');
  for (const action of plan.actions) checkOneOf('each action of the plan', action, ACTIONS);
}

/**
 * Fits a plan to a piece that may have moved since the plan was made. Throws if it is no plan, or
 * if the piece cannot get to its cells.
 */
export function catchUp(game: Game, plan: Plan): Plan {
  checkPlan(plan);
  if (playOnCopy(game, plan)) return plan;

  const { actions, cells, intent } = plan;
  const endsWithTurn = actions
    .filter((action) => action !== 'hardDrop')
    .pop()
    ?.startsWith('rotate');
  const usesHold = actions.includes('hold');
  const way = planTo(game, { cells, usesHold, spins: endsWithTurn ? ['full', 'mini'] : [null] });
  if (!way) throw new Error(`The piece cannot get to the plan's cells, ${JSON.stringify(cells)}.`);
  return { ...way, intent };
}
