import type { Cell } from '../core/cells';
import { checkOneOf, reject, withDefaults } from '../core/options';
import { createStack, fullRowsWith, makeLayer } from '../game/stack';
import { searchWork, WORK } from '../game/work';
import type { StackRows } from '../pieces/block';
import { type Footprint, footprintsOf } from '../pieces/footprint';
import type { Position } from '../pieces/piece';
import { checkRules } from '../rules/check-rules';
import { turnByPicture } from '../rules/kicks';
import { type Action, isLockOut, type RuleSet, type Spin } from '../rules/rule-set';
import { cellsAt, entry, facingAt } from './moves';
import { type PreparedPiece, prepareNamed } from './prepared-piece';
import { actionsTo, fullSteeringOf, positionOf, Reach } from './reach';
import { routesOf, topOf } from './routes';

/** A place where a piece can lock. */
export interface LockPlace extends Position {
  /** Its board cells, before any rows are removed. */
  readonly cells: readonly Cell[];
  /** The `y` of each row that the lock removes, from the top. */
  readonly rows: readonly number[];
  readonly spin: Spin | null;
  /** Whether it is so far above the top that it tops out, and removes no row. */
  readonly isLockOut: boolean;
  /** Dispatched with no time passing, these take the piece there, and lock it if any action can. */
  readonly actions: readonly Action[];
}

/** The options of `lockPlaces`. */
export interface LockPlaceOptions {
  /** `false` leaves out the places that take a move after a soft drop, and is much quicker. */
  readonly tucks?: boolean | undefined;
}

/** How many rows lower a turn can put a piece's lowest cell. Only a turn in place is known. */
function reachOfTurn({ turn, halfTurn }: RuleSet, { facings }: PreparedPiece): number {
  const bottoms = facings.map(({ bottom }) => bottom);
  return turn === turnByPicture && !halfTurn
    ? Math.max(...bottoms) - Math.min(...bottoms)
    : Infinity;
}

/**
 * Every place that a piece can reach by the rule set's actions and lock in, those with the simplest
 * moves first. Each set of cells is listed once, or once for each spin that it can be reached with.
 * `piece` is the name of one that is about to enter, or `state.piece`. If it has no room to enter,
 * the list is empty.
 */
export function lockPlaces(
  rules: RuleSet,
  { board, hiddenRows = [] }: Pick<StackRows, 'board'> & Partial<StackRows>,
  piece: string | (Position & { readonly name: string }),
  options: LockPlaceOptions = {},
): LockPlace[] {
  const { tucks } = withDefaults('the options of lockPlaces', options, { tucks: true });
  const { width, height, pieces } = checkRules(rules);
  if (
    board?.length !== height ||
    !board.every((row) => Array.isArray(row) && row.length === width)
  ) {
    reject('board', board, `${height} rows of ${width} cells, as in the state`);
  }
  const name = typeof piece === 'string' ? piece : piece?.name;
  const names = pieces.map((each) => each.name);
  const kind = prepareNamed(rules, checkOneOf('piece', name, names));
  const top = topOf({ board, hiddenRows });
  const rows = [...hiddenRows, ...board].slice(hiddenRows.length + top).reverse();
  const stack = createStack(
    rules,
    rows.map((row) => makeLayer([...row])),
  );
  const field = { rules, kind, isSolid: stack.isSolid };
  const from = typeof piece === 'string' ? entry(field) : piece;
  if (!from) return [];
  if (![from.x, from.y].every(Number.isInteger) || !kind.facings[from.rotation]) {
    reject('piece', piece, 'a name, or a piece with a position, such as state.piece');
  }

  const reach = new Reach(field, from, top, fullSteeringOf(rules));
  const tried = tucks ? reach.descend(reachOfTurn(rules, kind)) : reach.dropStarts;
  const routes = routesOf(reach, tried);
  searchWork.total +=
    (tried.length + routes.length) * facingAt(kind, from).cells.length * WORK.searchPerCell;

  return routes.map((route) => {
    const { step, spin } = route;
    const place = positionOf(kind, route, rules);
    const { x, y, rotation } = place;
    const footprint = footprintsOf(kind.piece)[rotation] as Footprint;
    const isOut = isLockOut(rules, y + footprint.top, footprint.rows.length);
    return {
      x,
      y,
      rotation,
      cells: cellsAt(kind, place),
      rows: isOut ? [] : fullRowsWith(stack, footprint, place),
      spin,
      isLockOut: isOut,
      actions: actionsTo(step, y - step.y, rules),
    };
  });
}
