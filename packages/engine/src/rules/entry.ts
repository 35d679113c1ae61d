import type { Cell } from '../core/cells';
import { type Piece, shapeOf } from '../pieces/piece';

/** At the top, in the middle or half a column left of it. */
export function enterCentered(piece: Piece, width: number): Cell {
  return { x: Math.floor((width - shapeOf(piece, 0).width) / 2), y: 0 };
}

/** The column at which a box four cells wide enters: 3 on a board of ten. */
export function centerBox(width: number): number {
  return Math.floor((width - 4) / 2);
}
