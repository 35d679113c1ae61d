import { type Cell, fits, type IsSolid } from '../core/cells';
import { shapeOf } from '../pieces/piece';
import type { RuleSet } from '../rules/rule-set';
import type { Block, Row } from './state';

/** The locked cells. A lock makes a new stack; none is ever changed. */
export interface Stack {
  /** The hidden rows, then the visible ones. Each row is frozen. */
  readonly rows: readonly Row[];
  /** The same rows with bit `x` set for each filled cell. */
  readonly masks: readonly number[];
  readonly hiddenCount: number;
  readonly emptyRow: Row;
  readonly isSolid: IsSolid;
  /** The `y` of the highest row with anything in it, or of the floor. */
  readonly top: number;
}

const STARTING_BLOCK: Block = /* @__PURE__ */ Object.freeze({ id: 0, name: '', color: 0 });

function assemble(rows: Row[], masks: number[], hiddenCount: number, emptyRow: Row): Stack {
  const width = emptyRow.length;
  const height = rows.length - hiddenCount;
  let top = -hiddenCount;
  while (top < height && !masks[top + hiddenCount]) top++;
  const isSolid: IsSolid = (x, y) =>
    x < 0 ||
    x >= width ||
    y >= height ||
    (y >= top && (((masks[y + hiddenCount] as number) >> x) & 1) === 1);
  return { rows, masks, hiddenCount, emptyRow, isSolid, top };
}

/** A piece that locks with one cell in sight reaches at most its length above the top. */
function countHiddenRows({ lockOut, pieces }: RuleSet): number {
  if (lockOut === 'any') return 0;
  return Math.max(...pieces.map((piece) => shapeOf(piece, 0).cells.length)) - 1;
}

/** A stack whose lowest rows are `bottomRows`. */
export function createStack(rules: RuleSet, bottomRows: readonly Row[]): Stack {
  const hiddenCount = countHiddenRows(rules);
  const emptyRow = Object.freeze(Array<null>(rules.width).fill(null));
  const emptyCount = hiddenCount + rules.height - bottomRows.length;
  const rows = Array<Row>(emptyCount).fill(emptyRow);
  const masks = Array<number>(emptyCount).fill(0);
  for (const row of bottomRows) {
    rows.push(Object.freeze(row));
    masks.push(row.reduce((mask, block, x) => (block ? mask | (1 << x) : mask), 0));
  }
  return assemble(rows, masks, hiddenCount, emptyRow);
}

export function parseRow(text: string): Row {
  return [...text].map((mark) => (mark === '#' ? STARTING_BLOCK : null));
}

/** The lowest `y` that `cells` reach by falling straight from `y`. */
export function findLanding(stack: Stack, cells: readonly Cell[], x: number, y: number): number {
  let landingY = Math.max(y, stack.top - 1 - lowestRow(cells));
  while (fits(cells, x, landingY + 1, stack.isSolid)) landingY++;
  return landingY;
}

export function lowestRow(cells: readonly Cell[]): number {
  let lowest = 0;
  for (let index = 0; index < cells.length; index++) {
    lowest = Math.max(lowest, (cells[index] as Cell).y);
  }
  return lowest;
}

/** Writes `block` into board cells. Cells above the stack's highest row are left out. */
export function addBlock(stack: Stack, block: Block, cells: readonly Cell[]): Stack {
  const rows = stack.rows.slice();
  const masks = stack.masks.slice();
  const copies: (Block | null)[][] = [];
  for (const { x, y } of cells) {
    const index = y + stack.hiddenCount;
    if (index < 0) continue;
    let row = rows[index] as (Block | null)[];
    if (row === stack.rows[index]) {
      row = [...row];
      rows[index] = row;
      copies.push(row);
    }
    row[x] = block;
    masks[index] = (masks[index] as number) | (1 << x);
  }
  for (const row of copies) Object.freeze(row);
  return assemble(rows, masks, stack.hiddenCount, stack.emptyRow);
}

/** The `y` of each full row, from the top. */
export function findFullRows({ masks, hiddenCount, emptyRow, top }: Stack): number[] {
  const fullMask = (1 << emptyRow.length) - 1;
  const fullRows: number[] = [];
  for (let index = top + hiddenCount; index < masks.length; index++) {
    if (masks[index] === fullMask) fullRows.push(index - hiddenCount);
  }
  return fullRows;
}

export function removeRows(stack: Stack, fullRows: readonly number[]): Stack {
  const { hiddenCount, emptyRow } = stack;
  const settle = <T>(items: readonly T[], empty: T): T[] =>
    fullRows
      .map(() => empty)
      .concat(items.filter((_, index) => !fullRows.includes(index - hiddenCount)));
  return assemble(settle(stack.rows, emptyRow), settle(stack.masks, 0), hiddenCount, emptyRow);
}
