import type { Cell } from '../core/cells';
import { type Footprint, footprintsOf } from '../pieces/footprint';
import { type Piece, shapeOf } from '../pieces/piece';

/** At the top, in the middle or half a column left of it. */
export function enterCentered(piece: Piece, width: number): Cell {
  return { x: Math.floor((width - shapeOf(piece, 0).width) / 2), y: 0 };
}

/**
 * The same, but it skips any empty rows or columns before the cells. The classic rules cannot use it,
 * as stored games may be of rules that were derived from them with such pieces.
 */
export function enterTopCenter(piece: Piece, width: number): Cell {
  const { left, top, shape } = footprintsOf(piece)[0] as Footprint;
  return { x: Math.floor((width - shape.width - left) / 2), y: 0 - top };
}

/** The column at which a box four cells wide enters: 3 on a board of ten. */
export function centerBox(width: number): number {
  return Math.floor((width - 4) / 2);
}
