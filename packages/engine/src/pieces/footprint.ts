// A shape as bit masks, so that testing it costs one step for each row and not for each cell.

import type { Cell, IsSolid } from '../core/cells';
import { oncePer } from '../core/once-per';
import type { Piece, Shape } from './piece';

/** The cells of a shape, in the smallest box around them. Bit 0 is that box's left column. */
export interface Footprint {
  readonly shape: Shape;
  /** The corner of that box within the shape's own. */
  readonly left: number;
  readonly top: number;
  readonly rows: readonly number[];
  /** The columns on each side of the centre of gravity. One on that line is in both. */
  readonly leftHalf: number;
  readonly rightHalf: number;
}

/** A game's own `isSolid` can also answer for a whole row. A host's cannot. */
export interface Obstacles extends IsSolid {
  /** Bit `n` is set if the cell `n` columns right of `x` is solid. */
  rowAt?: (x: number, y: number) => number;
}

export const LAST_BIT = 31;

/** Columns beyond the last bit share it. Such a shape is wider than any board, so it never fits. */
function bitFor(column: number): number {
  return 1 << Math.min(column, LAST_BIT);
}

/** The mean `x` of the cells. */
export function centerOfGravity(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => sum + cell.x, 0) / cells.length;
}

function makeFootprint(shape: Shape): Footprint {
  const { cells } = shape;
  const left = Math.min(...cells.map((cell) => cell.x));
  const top = Math.min(...cells.map((cell) => cell.y));
  const center = centerOfGravity(cells);
  const rows: number[] = [];
  let leftHalf = 0;
  let rightHalf = 0;
  for (const { x, y } of cells) {
    const bit = bitFor(x - left);
    while (rows.length <= y - top) rows.push(0);
    (rows[y - top] as number) |= bit;
    if (x <= center) leftHalf |= bit;
    if (x >= center) rightHalf |= bit;
  }
  return { shape, left, top, rows, leftHalf, rightHalf };
}

/** One footprint for each of the piece's shapes, in their order. */
export const footprintsOf: (piece: Piece) => readonly Footprint[] = /* @__PURE__ */ oncePer(
  (piece) => piece.shapes.map(makeFootprint),
);

/** The columns in which a shape at `x` and `y` overlaps something: 0 if it fits. */
export function overlapOf(footprint: Footprint, x: number, y: number, isSolid: Obstacles): number {
  const { left, top, rows } = footprint;
  const { rowAt } = isSolid;
  let columns = 0;
  if (rowAt) {
    for (let row = 0; row < rows.length; row++) {
      columns |= (rows[row] as number) & rowAt(x + left, y + top + row);
    }
  } else {
    const { cells } = footprint.shape;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as Cell;
      if (isSolid(x + cell.x, y + cell.y)) columns |= bitFor(cell.x - left);
    }
  }
  return columns;
}
