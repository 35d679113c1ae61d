import { checkOneOf, isRecord, reject } from '../core/options';
import { ACTIONS } from '../rules/rule-set';
import type { Plan } from './plan';

/** A bot may be anyone's, so its answer may be anything. */
export function checkPlan(plan: Plan): Plan {
  const hasLists = Array.isArray(plan?.actions) && Array.isArray(plan.cells);
  if (!hasLists || !plan.cells.every(isRecord))
    reject('the result of bot.plan', plan, '{ actions, cells }');
  for (const action of plan.actions) checkOneOf('each action of bot.plan', action, ACTIONS);
  return plan;
}
