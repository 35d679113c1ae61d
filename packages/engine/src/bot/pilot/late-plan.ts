import type { Game } from '../../game/game';
import { checkPlan } from '../check-plan';
import type { Plan } from '../plan';
import { planTo, playOnCopy } from '../targets';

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
