import type { Form } from '../../places/prepared-piece';
import {
  COUNTED_STEPS,
  countBits,
  FULL_COLUMN,
  heightOf,
  holesOf,
  raise,
  stepBit,
  withoutRows,
} from '../bits';
import type { Surface } from '../surface';
import { sumWells, valueOfHoles } from './features';
import { toUnits, type Weights } from './weights';

// Columns up to 12 rows high have their holes' value in a table.
const TABLE_SIZE = 1 << 12;

/** Features by column index: those of that column alone, or summed over a range that ends there. */
class ColumnSums {
  readonly value: Int32Array;
  /** Bit masks: the rows with a hole, the sizes of step, and the rows filled in every column. */
  readonly holeRows: Int32Array;
  readonly steps: Int32Array;
  readonly fullRows: Int32Array;

  constructor(length: number) {
    this.value = new Int32Array(length);
    this.holeRows = new Int32Array(length);
    this.steps = new Int32Array(length);
    this.fullRows = new Int32Array(length).fill(FULL_COLUMN);
  }

  /** Sets entry `to` to entry `from` plus the features of one column. */
  extend(from: number, to: number, single: ColumnSums, column: number): void {
    this.value[to] = (this.value[from] as number) + (single.value[column] as number);
    this.holeRows[to] = (this.holeRows[from] as number) | (single.holeRows[column] as number);
    this.steps[to] = (this.steps[from] as number) | (single.steps[column] as number);
    this.fullRows[to] = (this.fullRows[from] as number) & (single.fullRows[column] as number);
  }
}

/**
 * Values placements by the nine features; higher is better. It sums a stack up once, so that
 * a placement costs only the columns that it touches and their two neighbours.
 */
export class Evaluator {
  private readonly weights: Weights;
  private readonly width: number;
  private readonly holeValues: Int32Array;
  private readonly columns: Int32Array;
  private readonly cleared: Int32Array;
  /** Each column by itself. Its `fullRows` is then the column's own mask. */
  private readonly singles: ColumnSums;
  /** Entry `i` covers the columns up to `i`, or from `i` on. */
  private readonly upTo: ColumnSums;
  private readonly from: ColumnSums;
  private loaded: Surface | null = null;
  private base = 0;
  /** What `scan` has met: the rows with holes, and a bit for each size of step. */
  private holeRows = 0;
  private steps = 0;

  constructor(weights: Weights, width: number) {
    const length = width + 2;
    this.weights = toUnits(weights);
    this.width = width;
    this.holeValues = new Int32Array(TABLE_SIZE).map((_, column) =>
      valueOfHoles(column, this.weights),
    );
    this.columns = new Int32Array(length).fill(FULL_COLUMN);
    this.cleared = this.columns.slice();
    this.singles = new ColumnSums(length);
    this.upTo = new ColumnSums(length);
    this.from = new ColumnSums(length);
  }

  /** Sets the stack that placements are valued on. */
  load(surface: Surface): void {
    if (surface === this.loaded) return;
    const { width, columns, singles } = this;
    this.loaded = surface;
    this.base = surface.base;
    for (let index = 1; index <= width; index++) columns[index] = surface.columns[index] as number;
    for (let index = 1; index <= width; index++) {
      singles.value[index] = this.scan(columns, index, index);
      singles.holeRows[index] = this.holeRows;
      singles.steps[index] = this.steps;
      singles.fullRows[index] = columns[index] as number;
      this.upTo.extend(index - 1, index, singles, index);
    }
    for (let index = width; index > 0; index--) this.from.extend(index + 1, index, singles, index);
  }

  /** The value of a placement and of the stack that it leaves. */
  value(form: Form, x: number, row: number): number {
    const { columns, upTo, from, width } = this;
    const fullRows = this.add(form, x, row);
    let value = this.sumMoveFeatures(form, row, fullRows);
    if (fullRows) {
      for (let index = 1; index <= width; index++) {
        this.cleared[index] = withoutRows(columns[index] as number, fullRows);
      }
      value += this.scan(this.cleared, 1, width);
    } else {
      const before = Math.max(0, x - 1);
      const after = Math.min(width + 1, x + form.width + 2);
      value += this.scan(columns, before + 1, after - 1);
      value += (upTo.value[before] as number) + (from.value[after] as number);
      this.holeRows |= (upTo.holeRows[before] as number) | (from.holeRows[after] as number);
      this.steps |= (upTo.steps[before] as number) | (from.steps[after] as number);
    }
    this.remove(form, x);
    const { rowsWithHoles, distinctSteps } = this.weights;
    return value + rowsWithHoles * countBits(this.holeRows) + distinctSteps * countBits(this.steps);
  }

  /** The value of a placement without its stack, which counts only after the last piece of a line. */
  valueOfMove(form: Form, x: number, row: number): number {
    const fullRows = this.add(form, x, row);
    this.remove(form, x);
    return this.sumMoveFeatures(form, row, fullRows);
  }

  /** Writes a form into the columns, and returns the rows that are then full. */
  private add({ width, masks }: Form, x: number, row: number): number {
    const { columns } = this;
    let fullRows =
      (this.upTo.fullRows[x] as number) & (this.from.fullRows[x + width + 1] as number);
    for (let offset = 0; offset < width; offset++) {
      const index = x + 1 + offset;
      const column = (columns[index] as number) | raise(masks[offset] as number, row - this.base);
      columns[index] = column;
      fullRows &= column;
    }
    return fullRows;
  }

  /** Undoes `add`. */
  private remove({ width }: Form, x: number): void {
    for (let index = x + 1; index <= x + width; index++) {
      this.columns[index] = this.singles.fullRows[index] as number;
    }
  }

  private sumMoveFeatures(form: Form, row: number, fullRows: number): number {
    const landing = (this.weights.landingHeight >> 1) * (2 * row + form.height - 1);
    if (!fullRows) return landing;
    let cells = 0;
    for (const mask of form.masks) cells += countBits(raise(mask, row - this.base) & fullRows);
    return landing + this.weights.erodedCells * cells * countBits(fullRows);
  }

  /** Sums the features that add up column by column, and notes the two that do not. */
  private scan(columns: Int32Array, first: number, last: number): number {
    const { weights, holeValues } = this;
    let left = columns[first - 1] as number;
    let column = columns[first] as number;
    let rowTransitions = 0;
    let wells = 0;
    let holeRows = 0;
    let steps = 0;
    let value = 0;
    for (let index = first; index <= last; index++) {
      const right = columns[index + 1] as number;
      value += column < TABLE_SIZE ? (holeValues[column] as number) : valueOfHoles(column, weights);
      holeRows |= holesOf(column);
      rowTransitions += countBits(left ^ column);
      wells += sumWells(left, column, right);
      if (index > 1) steps |= stepBit(heightOf(column) - heightOf(left));
      left = column;
      column = right;
    }
    if (last === this.width) rowTransitions += countBits(left ^ FULL_COLUMN);
    this.holeRows = holeRows;
    this.steps = steps & COUNTED_STEPS;
    return value + weights.rowTransitions * rowTransitions + weights.wells * wells;
  }
}
