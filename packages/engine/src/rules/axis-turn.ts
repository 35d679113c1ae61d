// The classic turn: a piece turns on its axis, and is then pushed out of whatever it overlaps.
import { type Cell, fits, type IsSolid } from '../core/cells';
import { type Footprint, footprintsOf, overlapOf } from '../pieces/footprint';
import { type Direction, type Piece, type Position, rotationAfter, shapeOf } from '../pieces/piece';
import type { RuleSet, Turn, TurnAxis } from './rule-set';

/** A turn that a push-out may still move. */
type DraftTurn = { -readonly [Key in keyof Turn]: Turn[Key] };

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
export function swingOnAxis(piece: Piece, from: Position, direction: Direction): DraftTurn {
  let { x, y } = from;
  const rotation = rotationAfter(from.rotation, direction);
  const { axes } = shapeOf(piece, from.rotation);
  const [index, choice] = chooseAxis(axes, direction);
  const before = axes[index];
  const axis = before ? { x: x + before.x, y: y + before.y, choice } : null;
  if (axis) {
    const after = shapeOf(piece, rotation).axes[index] as Cell;
    x = axis.x - after.x;
    y = axis.y - after.y;
  }
  return { x, y, rotation, retries: 0, axis };
}

/** A `turn` that keeps the piece's axis in its cell, and is refused if it then overlaps anything. */
export const turnOnAxis: RuleSet['turn'] = (piece, from, direction, isSolid) => {
  const turn = swingOnAxis(piece, from, direction);
  return fits(shapeOf(piece, turn.rotation).cells, turn.x, turn.y, isSolid) ? turn : null;
};

/** `onTry` is called with each column that is tried. */
export function turnWithPushOut(
  piece: Piece,
  from: Position,
  direction: Direction,
  isSolid: IsSolid,
  onTry?: (x: number) => void,
): Turn | null {
  const turn = swingOnAxis(piece, from, direction);
  const footprint = footprintsOf(piece)[turn.rotation] as Footprint;
  let push = 0;
  // The far wall ends the loop at the latest.
  for (; ; turn.x += push, turn.retries++) {
    onTry?.(turn.x);
    const overlap = overlapOf(footprint, turn.x, turn.y, isSolid);
    if (!overlap) return turn;
    // An overlap pushes towards the centre of gravity. Overlaps on both sides have no way to push.
    const way = (overlap & footprint.leftHalf ? 1 : 0) - (overlap & footprint.rightHalf ? 1 : 0);
    push ||= way;
    if (!way || way !== push) return null;
  }
}
