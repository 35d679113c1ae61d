import type { Cell, IsSolid } from '../core/cells';
import { type Direction, type Piece, type Position, shapeOf } from '../pieces/piece';
import { turnOnAxis } from './axis-turn';
import type { Turn } from './rule-set';

export const LEFT = 1;
export const RIGHT = 2;

/** The mean `x` of the cells. */
export function centerOfGravity(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
}

/** The sides of the centre of gravity that overlap something. A cell on the line is on both. */
function overlappingSides(cells: readonly Cell[], x: number, y: number, isSolid: IsSolid): number {
  let sides = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] as Cell;
    if (!isSolid(x + cell.x, y + cell.y)) continue;
    const center = centerOfGravity(cells);
    sides |= (cell.x <= center ? LEFT : 0) | (cell.x >= center ? RIGHT : 0);
  }
  return sides;
}

/** The classic turn. `onTry` hears of each column tried, and of the sides that overlap there. */
export function turnWithPushOut(
  piece: Piece,
  from: Position,
  direction: Direction,
  isSolid: IsSolid,
  onTry?: (x: number, sides: number) => void,
): Turn | null {
  const turn = turnOnAxis(piece, from, direction);
  const { cells } = shapeOf(piece, turn.rotation);
  let sidesMet = 0;
  // The far wall ends the loop at the latest.
  for (let x = turn.x, retries = 0; ; retries++) {
    const sides = overlappingSides(cells, x, turn.y, isSolid);
    onTry?.(x, sides);
    if (!sides) return retries ? { ...turn, x, retries } : turn;
    sidesMet |= sides;
    if (sidesMet === (LEFT | RIGHT)) return null;
    x += sides === LEFT ? 1 : -1;
  }
}
