import type { Cell } from '../core/cells';
import type { GameState } from '../game/state';
import { cellsAt } from '../places/moves';
import type { PreparedPiece } from '../places/prepared-piece';
import { actionsTo, type Placement, positionOf } from '../places/reach';
import type { Route } from '../places/routes';
import type { Action, RuleSet } from '../rules/rule-set';
import type { Job } from './slices';

/** What a bot that plays to score is after. Later releases may add types. */
export type Intent =
  /** This piece clears `rows` at once, for points. */
  | { readonly type: 'clear'; readonly rows: number }
  /** It builds a slot, to clear `rows` with a spin. */
  | { readonly type: 'spin'; readonly rows: number }
  /** It keeps the board column `x` free, to clear `rows` at once. */
  | { readonly type: 'well'; readonly rows: number; readonly x: number }
  /** It cancels waiting garbage, digs to a hole, lowers a tall stack, or builds a level one. */
  | { readonly type: 'defend' | 'dig' | 'lower' | 'build' };

/** What to do with the falling piece. Both lists are empty in a delay, and once the game is over. */
export interface Plan {
  /** Dispatched with no time passing, these place and lock one piece. */
  readonly actions: readonly Action[];
  /** The board cells where it locks, before any rows are removed. */
  readonly cells: readonly Cell[];
  /** Why, if the bot can tell. The `'attack'` style can. */
  readonly intent?: Intent | undefined;
}

export const NO_PLAN: Plan = { actions: [], cells: [] };

/** Plans under one rule set. A state is plain data, so a planner can work in another thread. */
export type Planner = (state: GameState) => Job<Plan>;

/** Limits a search to these places: of the piece in play, or of the one that hold brings in. */
export type PlacesOf = (usesHold: boolean) => readonly Route[];

/** A way to play the piece that is in the air. */
export interface Move {
  readonly kind: PreparedPiece;
  readonly usesHold: boolean;
  readonly placement: Placement;
}

export function planOf({ kind, usesHold, placement }: Move, rules: RuleSet): Plan {
  const target = positionOf(kind, placement, rules);
  const actions = actionsTo(placement.step, target.y - placement.step.y, rules);
  if (usesHold) actions.unshift('hold');
  return { actions, cells: cellsAt(kind, target) };
}
