import { type Cell, fits, type IsSolid } from '../core/cells';
import { type Direction, type Piece, type Position, shapeOf } from '../pieces/piece';
import { turnOnAxis } from './axis-turn';
import type { Turn } from './rule-set';

/** The mean `x` of the cells. */
export function centerOfGravity(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
}

/** The classic turn. `onTry` hears of each column that is tried. */
export function turnWithPushOut(
  piece: Piece,
  from: Position,
  direction: Direction,
  isSolid: IsSolid,
  onTry?: (x: number) => void,
): Turn | null {
  const turn = turnOnAxis(piece, from, direction);
  const { cells } = shapeOf(piece, turn.rotation);
  let push = 0;
  // The far wall ends the loop at the latest.
  for (; ; turn.x += push, turn.retries++) {
    onTry?.(turn.x);
    if (fits(cells, turn.x, turn.y, isSolid)) return turn;
    for (const { x, y } of cells) {
      if (!isSolid(turn.x + x, turn.y + y)) continue;
      // Each overlap pushes towards the centre of gravity. One on that line has no way to push.
      const way = Math.sign(centerOfGravity(cells) - x);
      push ||= way;
      if (!way || way !== push) return null;
    }
  }
}
