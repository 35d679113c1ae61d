// For plans that come from elsewhere: a worker, or another program.
import type { Cell } from '../core/cells';
import type { Game } from '../game/game';
import { prepareNamed } from '../places/prepared-piece';
import { findRoutes } from '../places/routes';
import type { Spin } from '../rules/rule-set';
import { type Plan, planOf } from './plan';

export function isSameCells(a: readonly Cell[], b: readonly Cell[]): boolean {
  const isInB = (cell: Cell): boolean => b.some(({ x, y }) => x === cell.x && y === cell.y);
  return a.length === b.length && a.every(isInB);
}

/** A place for the piece in play or, with `usesHold`, for the one that hold brings in. */
export interface Target {
  readonly cells: readonly Cell[];
  readonly usesHold: boolean;
  /** The spins that are wanted, best first. Failing those, any way there will do. */
  readonly spins: readonly (Spin | null)[];
}

/** The way to a target from where the piece is now, if there is one. */
export function planTo(game: Game, { cells, usesHold, spins }: Target): Plan | undefined {
  const { rules } = game.settings;
  const state = game.getState();
  const block = usesHold ? state.canHold && (state.hold ?? state.next[0]) : state.piece;
  if (!block) return undefined;

  const kind = prepareNamed(rules, block.name);
  const ways = findRoutes(rules, state, kind, usesHold ? null : state.piece)
    .map((placement) => ({
      spin: placement.spin,
      plan: planOf({ kind, usesHold, placement }, rules),
    }))
    .filter(({ plan }) => isSameCells(plan.cells, cells));
  const wanted = spins.flatMap((spin) => ways.filter((way) => way.spin === spin));
  return (wanted[0] ?? ways[0])?.plan;
}

const originals = /* @__PURE__ */ new WeakMap<Game, Game>();

/** A pilot asks ahead on a copy, but it is the game behind the copy that pauses or ends. */
export function originalOf(game: Game): Game {
  return originals.get(game) ?? game;
}

/** A copy of the game after the plan, if the plan's last action locks a piece on its cells. */
export function playOnCopy(game: Game, { actions, cells }: Plan): Game | undefined {
  const copy = game.clone();
  originals.set(copy, game);
  let locked: readonly Cell[] | undefined;
  copy.onEvent((event) => {
    if (event.type === 'lock') locked ??= event.cells;
  });
  for (const action of actions) {
    if (locked) return undefined;
    copy.dispatch(action);
  }
  return locked && isSameCells(locked, cells) ? copy : undefined;
}
