// T-slots: gaps that a T can be spun into. Columns are bit masks with the lowest row as bit 0.
import { countBits, FULL_COLUMN } from '../bits';
import { removeFullRows } from './node';

/** Finds the best T-slot of a stack, and can put a T into it. */
export class TSlots {
  /** The rows that the T of the best slot would clear; −1 if there is no slot. */
  rows = -1;
  /** Whether there is a gap that lacks only its roof to be a slot for two rows. */
  hasBase = false;
  /** The T in that slot: the first of its three columns, and its cells in each. */
  private first = 0;
  private readonly cells = new Int32Array(3);

  find(columns: Int32Array, heights: Int32Array): void {
    this.rows = -1;
    this.hasBase = false;
    for (let index = 1; index < columns.length - 1; index++) {
      const left = heights[index - 1] as number;
      const right = heights[index + 1] as number;
      const floor = heights[index] as number;
      if (floor < left && floor < right) this.findFlat(columns, index, left, right);
      if (floor > left + 1 && floor <= right) this.findUpright(columns, heights, index, 1);
      if (floor > right + 1 && floor <= left) this.findUpright(columns, heights, index, -1);
    }
  }

  /** Puts the T in, and removes the rows that it fills. */
  fill(columns: Int32Array): void {
    for (let offset = 0; offset < 3; offset++) {
      const index = this.first + offset;
      columns[index] = (columns[index] as number) | (this.cells[offset] as number);
    }
    removeFullRows(columns);
  }

  /**
   * A T that points down the column `index`, with a roof on either side:
   *
   *     #..
   *     ttt
   *     #t#
   */
  private findFlat(columns: Int32Array, index: number, left: number, right: number): void {
    if (index === 1 || index === columns.length - 2) return;
    const row = Math.min(left, right) - 1;
    const bar = 0b10 << row;
    const stem = 0b11 << row;
    if (left === right) {
      this.hasBase ||= countBits(fullRowsWith(columns, index - 1, bar, stem, bar)) === 2;
      return;
    }
    const roofed = columns[left > right ? index - 1 : index + 1] as number;
    if (((roofed >> row) & 0b111) === 0b101) this.consider(columns, index - 1, bar, stem, bar);
  }

  /**
   * A T that is kicked down two rows, to stand against a wall. `side` is 1 as drawn, where `index`
   * is the column of the roof, and −1 in the mirror image:
   *
   *     .##
   *     ..#
   *     #t#
   *     tt#
   *     #t#
   */
  private findUpright(columns: Int32Array, heights: Int32Array, index: number, side: number): void {
    const row = (heights[index - side] as number) - 3;
    if (row < 0 || (((columns[index] as number) >> row) & 0b11111) !== 0b10000) return;
    if ((((columns[index - side] as number) >> row) & 0b111) !== 0b101) return;
    // The T comes in level from the side, so the column beyond must be as low.
    if (index - 2 * side < 1 || index - 2 * side > columns.length - 2) return;
    if ((heights[index - 2 * side] as number) > row + 3) return;
    const nose = 0b010 << row;
    const back = 0b111 << row;
    if (side > 0) this.consider(columns, index - 1, nose, back, 0);
    else this.consider(columns, index - 1, 0, back, nose);
  }

  private consider(columns: Int32Array, first: number, a: number, b: number, c: number): void {
    const rows = countBits(fullRowsWith(columns, first, a, b, c));
    if (rows <= this.rows) return;
    this.rows = rows;
    this.first = first;
    this.cells[0] = a;
    this.cells[1] = b;
    this.cells[2] = c;
  }
}

/** The rows that would be full with the cells `a`, `b` and `c` in three columns from `first`. */
function fullRowsWith(columns: Int32Array, first: number, a: number, b: number, c: number): number {
  let full = FULL_COLUMN;
  for (let index = 1; index < first; index++) full &= columns[index] as number;
  for (let index = first + 3; index < columns.length; index++) full &= columns[index] as number;
  full &= (columns[first] as number) | a;
  full &= (columns[first + 1] as number) | b;
  return full & ((columns[first + 2] as number) | c);
}
