import type { IsSolid } from '../core/cells';
import type { GameState } from '../game/state';
import { maskOfRow, type Row, rowAt } from '../pieces/block';
import type { Form, Spot } from '../places/prepared-piece';
import { isLockOut, type RuleSet } from '../rules/rule-set';
import { FULL_COLUMN, heightOf, holesOf, MASK_ROWS, raise, withoutRows } from './bits';

/**
 * The stack as one bit mask for each column. Of a stack too tall for that, it holds the rows around
 * the median column's top: enough to value placements, but not to find paths.
 */
export interface Surface {
  /** Board column `x` is at `x + 1`. The first and last entries are the walls. */
  readonly columns: readonly number[];
  /** How many rows lie below the masks. */
  readonly base: number;
  /** The height of the stack above the floor. */
  readonly height: number;
}

// Leaves room in the masks for the pieces that the search adds.
const TALLEST_COMPLETE_STACK = MASK_ROWS - 6;

/** Whether the masks hold every row of the stack. */
export function isComplete(surface: Surface): boolean {
  return surface.base === 0 && surface.height <= MASK_ROWS;
}

export function solidsOfSurface({ columns, base }: Surface, { width, height }: RuleSet): IsSolid {
  const lowestY = height - 1 - base;
  return (x, y) => {
    if (x < 0 || x >= width || y > lowestY) return true;
    const bit = lowestY - y;
    return bit < MASK_ROWS && (((columns[x + 1] as number) >> bit) & 1) === 1;
  };
}

function chooseBase(rowMasks: readonly number[], stackHeight: number, width: number): number {
  if (stackHeight <= TALLEST_COMPLETE_STACK) return 0;
  const heights = Array.from({ length: width }, (_, x) =>
    rowMasks.reduce((height, mask, row) => ((mask >> x) & 1 ? row + 1 : height), 0),
  );
  const median = heights.sort((a, b) => a - b)[width >> 1] as number;
  return Math.max(0, median - MASK_ROWS / 2);
}

/** Returns a function that reads a state's stack. It reads again only the rows that changed. */
export function createSurfaceReader({ width, height }: RuleSet): (state: GameState) => Surface {
  const knownRows: Row[] = [];
  const rowMasks: number[] = [];

  return (state) => {
    const rowCount = height + state.hiddenRows.length;
    let stackHeight = 0;
    for (let row = 0; row < rowCount; row++) {
      const cells = rowAt(state, height - 1 - row) as Row;
      if (cells !== knownRows[row]) {
        knownRows[row] = cells;
        rowMasks[row] = maskOfRow(cells);
      }
      if (rowMasks[row]) stackHeight = row + 1;
    }

    const base = chooseBase(rowMasks, stackHeight, width);
    const highestRow = Math.min(stackHeight, base + MASK_ROWS) - 1;
    const columns = [FULL_COLUMN];
    for (let x = 0; x < width; x++) {
      let column = 0;
      for (let row = highestRow; row >= base; row--) {
        column = (column << 1) | (((rowMasks[row] as number) >> x) & 1);
      }
      columns.push(column);
    }
    columns.push(FULL_COLUMN);
    return { columns, base, height: stackHeight };
  };
}

/** The row at which a form comes to rest, dropped from above the stack. */
export function dropRow(
  { columns, base }: Surface,
  { width, undersides }: Form,
  x: number,
): number {
  let row = 0;
  for (let offset = 0; offset < width; offset++) {
    const needed = heightOf(columns[x + 1 + offset] as number) - (undersides[offset] as number);
    if (needed > row) row = needed;
  }
  return base + row;
}

/** Whether a form that locks at this row is a lock out. */
export function sticksOut(rules: RuleSet, { height }: Form, row: number): boolean {
  return isLockOut(rules, rules.height - row - height, height);
}

/** The stack after a piece has locked and the full rows have gone. */
export function afterLock(surface: Surface, { form, x, row }: Spot): Surface {
  const { base } = surface;
  const columns = surface.columns.slice();
  for (let offset = 0; offset < form.width; offset++) {
    const index = x + 1 + offset;
    columns[index] = (columns[index] as number) | raise(form.masks[offset] as number, row - base);
  }
  let fullRows = FULL_COLUMN;
  for (const column of columns) fullRows &= column;
  let usedRows = 0;
  for (let index = 1; index < columns.length - 1; index++) {
    const column = withoutRows(columns[index] as number, fullRows);
    columns[index] = column;
    usedRows |= column;
  }
  return { columns, base, height: base + heightOf(usedRows) };
}

/** The rows in which a form at `x` would overlap the stack, one bit each. */
export function blockedRows(columns: ArrayLike<number>, { width, masks }: Form, x: number): number {
  let blocked = 0;
  for (let offset = 0; offset < width; offset++) {
    const column = columns[x + 1 + offset] as number;
    for (let cells = masks[offset] as number; cells; cells &= cells - 1) {
      blocked |= column >> (heightOf(cells & -cells) - 1);
    }
  }
  return blocked;
}

/** Tells whether a form would fit somewhere under an overhang, reachable or not. */
export function fitsUnderOverhang({ columns }: Surface, form: Form): boolean {
  for (let x = 0; x + form.width <= columns.length - 2; x++) {
    if (holesOf(blockedRows(columns, form, x))) return true;
  }
  return false;
}
