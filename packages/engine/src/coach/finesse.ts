import { isSameCells } from '../bot/targets';
import type { Cell } from '../core/cells';
import type { Simulation } from '../game/simulation';
import { cellsAt } from '../places/moves';
import { preparePiece } from '../places/prepared-piece';
import { canTuck, fullSteeringOf, positionOf, Reach } from '../places/reach';
import { isTurn, type Route, routesOf } from '../places/routes';
import type { RuleSet, Spin } from '../rules/rule-set';
import { fewestPresses } from './fewest-presses';
import type { Finesse, Press } from './findings';
import { isSideways, pressesOf, SOFT_DROP, withDropsOf } from './presses';
import { startRehearsal } from './rehearsal';
import type { Turn } from './turns';

/** Taps come before held keys, since of equally short ways the finesse tables teach those. */
function choicesOf(rules: RuleSet, canHoldKeys: boolean): Press[] {
  const actions = fullSteeringOf(rules);
  const held = canHoldKeys ? actions.filter(isSideways) : [];
  return [
    ...actions.map((action) => ({ action, isHeld: false })),
    ...held.map((action) => ({ action, isHeld: true })),
  ];
}

/** The best spin that a piece can earn on its way from `start` into `cells`. */
function bestSpin(start: Simulation, cells: readonly Cell[]): Spin | null {
  const { piece, stack } = start;
  const { rules } = start.settings;
  if (!rules.spin || !piece) return null;
  const kind = preparePiece(start.kind);
  const field = { rules, kind, isSolid: stack.isSolid };
  const reach = new Reach(field, piece, stack.top, fullSteeringOf(rules));
  const endsThere = (route: Route): boolean =>
    isSameCells(cellsAt(kind, positionOf(kind, route, rules)), cells);
  const spins = routesOf(reach, reach.descend()).filter((route) => route.spin && endsThere(route));
  return spins.some(({ spin }) => spin === 'full') ? 'full' : (spins[0]?.spin ?? null);
}

/** The player's presses for one piece, beside the fewest that reach its place. */
export function finesseOf(turn: Turn): Finesse {
  const { rules } = turn.settings;
  const presses = pressesOf(turn);
  const usedKeys = turn.entries.some(
    (entry) => entry.type === 'keyDown' && isSideways(entry.action),
  );
  const wasDragged = !usedKeys && presses.some(({ action }) => isSideways(action));
  const choices = choicesOf(rules, !wasDragged);

  const start = startRehearsal(turn);
  // A player who turned the piece may have spun it in, and a shorter way must not lose that.
  const spin = presses.some(({ action }) => isTurn(action)) ? bestSpin(start, turn.cells) : null;
  const goal = { cells: turn.cells, spin };
  const search = (tried: readonly Press[]) => fewestPresses(start, goal, tried, presses.length);
  // Straight drops come first, even where a soft drop would save a press.
  const way = search(choices) ?? (canTuck(rules) ? search([...choices, SOFT_DROP]) : null);

  const pressed = way ? withDropsOf(way, presses) : presses;
  const fewest = way && way.length <= pressed.length ? way : pressed;
  return { pressed, fewest, wasted: pressed.length - fewest.length, usedKeys };
}
