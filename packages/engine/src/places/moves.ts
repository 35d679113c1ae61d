import { type Cell, cellsOnBoard, fits, type IsSolid } from '../core/cells';
import { rowAt, type StackRows } from '../pieces/block';
import type { Position } from '../pieces/piece';
import { spinOf } from '../rules/checks';
import { turnAround } from '../rules/half-turn';
import type { Action, RuleSet, Spin, Turn } from '../rules/rule-set';
import type { Facing, PreparedPiece, Spot } from './prepared-piece';

/** One kind of piece among one set of obstacles. */
export interface Field {
  readonly rules: RuleSet;
  readonly kind: PreparedPiece;
  readonly isSolid: IsSolid;
}

/** What is solid in a game, at any size of board. */
export function solidsOfState(state: StackRows, { width, height }: RuleSet): IsSolid {
  return (x, y) => x < 0 || x >= width || y >= height || !!rowAt(state, y)?.[x];
}

export function facingAt(kind: PreparedPiece, { rotation }: Position): Facing {
  return kind.facings[rotation] as Facing;
}

export function spotAt({ height }: RuleSet, kind: PreparedPiece, at: Position): Spot {
  const { form, left, bottom } = facingAt(kind, at);
  return { form, x: at.x + left, row: height - 1 - at.y - bottom };
}

export function cellsAt(kind: PreparedPiece, at: Position): Cell[] {
  return cellsOnBoard(facingAt(kind, at).cells, at);
}

function shifted(
  { kind, isSolid }: Field,
  from: Position,
  dx: number,
  dy: number,
): Position | null {
  const x = from.x + dx;
  const y = from.y + dy;
  return fits(facingAt(kind, from).cells, x, y, isSolid) ? { x, y, rotation: from.rotation } : null;
}

/** Where a step, a turn or a soft drop leaves the piece, or `null` if it is blocked. */
export function move(field: Field, from: Position, action: Action): Position | null {
  if (action === 'left') return shifted(field, from, -1, 0);
  if (action === 'right') return shifted(field, from, 1, 0);
  if (action === 'softDrop') return shifted(field, from, 0, 1);
  return turn(field, from, action);
}

/** Where one of the three rotate actions leaves the piece, or `null` if it is refused. */
export function turn({ rules, kind, isSolid }: Field, from: Position, action: Action): Turn | null {
  if (action === 'rotate180') return turnAround(rules, kind.piece, from, isSolid);
  const direction = rules.onlyDirection ?? (action === 'rotateCw' ? 'cw' : 'ccw');
  return rules.turn(kind.piece, from, direction, isSolid);
}

/** The spin that a piece earns if it is dropped straight after this turn. */
export function spinAfter(field: Field, to: Turn): Spin | null {
  const { rules, kind, isSolid } = field;
  return move(field, to, 'softDrop') ? null : spinOf(rules, kind.piece, to, isSolid);
}

/** Tells whether a piece that arrives here locks at once. */
export function locksAt(field: Field, at: Position): boolean {
  return field.rules.lock === 'contact' && !move(field, at, 'softDrop');
}

/** Where a piece lands. Rows above `topY` are known to be empty. */
export function landing({ kind, isSolid }: Field, from: Position, topY = -Infinity): Position {
  const { cells, bottom } = facingAt(kind, from);
  let y = Math.max(from.y, topY - 1 - bottom);
  while (fits(cells, from.x, y + 1, isSolid)) y++;
  return { x: from.x, y, rotation: from.rotation };
}

/** Where a new piece starts, or `null` if there is no room for it. */
export function entry(field: Field): Position | null {
  const { rules, kind } = field;
  const { x, y } = rules.enter(kind.piece, rules.width);
  const start = shifted(field, { x, y, rotation: 0 }, 0, 0);
  return (start && rules.fallsOnEntry && move(field, start, 'softDrop')) || start;
}
