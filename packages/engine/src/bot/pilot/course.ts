import type { Game } from '../../game/game';
import type { FallingPiece } from '../../game/state';
import type { Position } from '../../pieces/piece';
import { cellsAt, type Field, landing, locksAt, move, solidsOfState } from '../../places/moves';
import { prepareNamed } from '../../places/prepared-piece';
import type { Action } from '../../rules/rule-set';
import type { Plan } from '../plan';
import { isSameCells } from '../targets';

/** What is left of a plan after gravity has done the work of some soft drops. */
export function afterFalling({ actions, cells }: Plan, rows: number): Plan {
  let toSkip = rows;
  return { actions: actions.filter((action) => action !== 'softDrop' || toSkip-- <= 0), cells };
}

function fieldOf(game: Game, { name }: FallingPiece): Field {
  const { rules } = game.settings;
  return { rules, kind: prepareNamed(rules, name), isSolid: solidsOfState(game.getState(), rules) };
}

/** The actions that do not change where the piece lands. */
const IN_PLACE: readonly Action[] = ['hardDrop', 'togglePreview', 'speedUp'];

/** Simulates a plan, to see whether it still reaches its target. */
function arrives(field: Field, start: Position, { actions, cells }: Plan): boolean {
  let at = start;
  for (const action of actions) {
    if (locksAt(field, at)) return false;
    // The piece that hold brings in starts from the top, wherever this one has got to.
    if (action === 'hold') return true;
    if (!IN_PLACE.includes(action)) at = move(field, at, action) ?? at;
  }
  return isSameCells(cellsAt(field.kind, landing(field, at)), cells);
}

export function isOnCourse(game: Game, piece: FallingPiece, plan: Plan): boolean {
  return arrives(fieldOf(game, piece), piece, plan);
}

/** How many rows, up to `limit`, the piece can fall before the plan stops working. */
export function spareRows(game: Game, piece: FallingPiece, plan: Plan, limit: number): number {
  const field = fieldOf(game, piece);
  const { x, y, rotation, landingY } = piece;
  let rows = 0;
  while (rows < Math.min(limit, landingY - y)) {
    if (!arrives(field, { x, y: y + rows + 1, rotation }, afterFalling(plan, rows + 1))) break;
    rows++;
  }
  return rows;
}
