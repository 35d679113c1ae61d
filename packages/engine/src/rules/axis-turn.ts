import { type Cell, extent } from '../core/cells';
import { type Direction, type Piece, type Position, rotationAfter, shapeOf } from '../pieces/piece';
import type { Turn, TurnAxis } from './rule-set';

export function enterCentered(piece: Piece, width: number): Cell {
  return { x: Math.floor((width - extent(shapeOf(piece, 0).cells, 'x')) / 2), y: 0 };
}

/** Of two axes the lower one; if they are level, the left going clockwise, else the right. */
function chooseAxis(axes: readonly Cell[], direction: Direction): [number, TurnAxis['choice']] {
  const first = axes[0];
  const second = axes[1];
  if (!first || !second) return [0, 'only'];
  if (first.y !== second.y) return [first.y > second.y ? 0 : 1, 'lower'];
  const left = first.x < second.x ? 0 : 1;
  return direction === 'cw' ? [left, 'left'] : [1 - left, 'right'];
}

/** Turns a piece on its axis, whatever it then overlaps. */
export function turnOnAxis(piece: Piece, from: Position, direction: Direction): Turn {
  const rotation = rotationAfter(from.rotation, direction);
  const { axes } = shapeOf(piece, from.rotation);
  const [index, choice] = chooseAxis(axes, direction);
  const before = axes[index];
  const after = shapeOf(piece, rotation).axes[index];
  if (!before || !after) return { x: from.x, y: from.y, rotation, retries: 0, axis: null };
  const axis = { x: from.x + before.x, y: from.y + before.y, choice };
  return { x: axis.x - after.x, y: axis.y - after.y, rotation, retries: 0, axis };
}
