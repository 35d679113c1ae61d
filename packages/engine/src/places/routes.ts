import type { IsSolid } from '../core/cells';
import type { GameState } from '../game/state';
import type { StackRows } from '../pieces/block';
import type { Position } from '../pieces/piece';
import type { Action, RuleSet, Spin } from '../rules/rule-set';
import { entry, type Field, locksAt, solidsOfState, spinAfter, spotAt, turn } from './moves';
import type { PreparedPiece } from './prepared-piece';
import { type Placement, Reach, type Step } from './reach';

/** A placement, and the spin that its path earns. A place can have a route for each spin. */
export interface Route extends Placement {
  readonly spin: Spin | null;
}

export function isTurn(action: Action | null): action is Action {
  return action === 'rotateCw' || action === 'rotateCcw' || action === 'rotate180';
}

/** The route that ends with this turn, if that is a spin. */
function spinFrom(field: Field, from: Step, action: Action): Route | null {
  const to = turn(field, from, action);
  const spin = to && spinAfter(field, to);
  if (!spin) return null;
  const { form, x, row } = spotAt(field.rules, field.kind, to);
  const step = { x: to.x, y: to.y, rotation: to.rotation, previous: from, action };
  return { form, x, row, step, spin };
}

function isSameRoute(a: Route, b: Route): boolean {
  return a.form === b.form && a.x === b.x && a.row === b.row && a.spin === b.spin;
}

/** The `y` of the stack's highest row, or of the floor. */
export function topOf({ board, hiddenRows }: StackRows): number {
  const y = board.findIndex((row) => row.some(Boolean));
  if (hiddenRows.length) return -hiddenRows.length;
  return y < 0 ? board.length : y;
}

/** Every way to lock a piece that is at `start` or, without one, about to enter. */
export function findRoutes(
  rules: RuleSet,
  state: GameState,
  kind: PreparedPiece,
  start: Position | null,
  isSolid: IsSolid = solidsOfState(state, rules),
): Route[] {
  const field = { rules, kind, isSolid };
  const from = start ?? entry(field);
  if (!from) return [];
  const reach = new Reach(field, from, topOf(state));
  return routesOf(reach, reach.descend());
}

/** The placements that a search found, and any spins into them from the positions that it `tried`. */
export function routesOf({ field, placements, steering }: Reach, tried: readonly Step[]): Route[] {
  const routes = placements.map(({ form, x, row, step }): Route => {
    const spun =
      step.previous && isTurn(step.action) && spinFrom(field, step.previous, step.action);
    return spun || { form, x, row, step, spin: null };
  });
  if (!field.rules.spin) return routes;

  // The shortest path to a place may not end with a turn, and a longer one that does earns more.
  const turns = steering.filter(isTurn);
  for (const step of tried) {
    if (locksAt(field, step)) continue;
    for (const action of turns) {
      const route = spinFrom(field, step, action);
      if (route && !routes.some((known) => isSameRoute(known, route))) routes.push(route);
    }
  }
  return routes;
}
