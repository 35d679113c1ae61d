import type { Cell } from '../core/cells';
import { freeze } from '../core/freeze';
import { type Block, maskOfRow, type Row, type StackRows } from '../pieces/block';
import { type Footprint, LAST_BIT, type Obstacles } from '../pieces/footprint';
import type { RuleSet } from '../rules/rule-set';

/** A frozen row, and the same row with bit `x` set for each filled cell: far quicker to read. */
export interface Layer {
  readonly row: Row;
  readonly mask: number;
  readonly hasStartingCells: boolean;
}

/** The locked cells. A lock makes a new stack; none is ever changed. */
export interface Stack extends StackRows {
  /** From the floor up. Everything above them is empty. */
  readonly layers: readonly Layer[];
  /** The `y` of the highest layer, or of the floor. */
  readonly top: number;
  readonly empty: Layer;
  readonly isSolid: Obstacles;
}

export const STARTING_BLOCK: Block = /* @__PURE__ */ freeze({ id: 0, name: '', color: 0 });

export const NONE: readonly never[] = /* @__PURE__ */ freeze([]);

const ALL_BITS = -1;

export function makeLayer(row: Row): Layer {
  const hasStartingCells = row.some((block) => block?.id === STARTING_BLOCK.id);
  return { row: freeze(row), mask: maskOfRow(row), hasStartingCells };
}

function obstaclesOf(width: number, height: number, layers: readonly Layer[]): Obstacles {
  const top = height - layers.length;
  const isSolid: Obstacles = (x, y) =>
    x < 0 ||
    x >= width ||
    y >= height ||
    (y >= top && ((layers[height - 1 - y] as Layer).mask & (1 << x)) > 0);
  // Not assigned straight to the property: V8 would treat it as long-lived, and free it late.
  const rowAt = (x: number, y: number): number => {
    if (x < -LAST_BIT || x >= width || y >= height) return ALL_BITS;
    const row = (y >= top ? (layers[height - 1 - y] as Layer).mask : 0) | (ALL_BITS << width);
    // Both shifts fill with ones, so the cells beyond a wall are solid too.
    return x < 0 ? ~(~row << -x) : row >> x;
  };
  isSolid.rowAt = rowAt;
  return isSolid;
}

export function createStack(
  { width, height }: RuleSet,
  layers: readonly Layer[],
  empty: Layer = makeLayer(Array<null>(width).fill(null)),
): Stack {
  const top = height - layers.length;
  const rowsBetween = (start: number, end: number): readonly Row[] => {
    const rows = new Array<Row>(end - start);
    for (let y = start; y < end; y++) rows[y - start] = (layers[height - 1 - y] ?? empty).row;
    return freeze(rows);
  };
  return {
    layers,
    top,
    empty,
    board: rowsBetween(0, height),
    hiddenRows: top < 0 ? rowsBetween(top, 0) : NONE,
    isSolid: obstaclesOf(width, height, layers),
  };
}

/** How many rows a shape at `x` and `y` can fall. */
export function dropDistance(stack: Stack, footprint: Footprint, x: number, y: number): number {
  const { layers, top } = stack;
  const { rows, left } = footprint;
  const floor = top + layers.length;
  let distance = Math.max(0, floor - (y + footprint.top + rows.length));
  // For each row of the shape, find the first cell below it, within the distance found so far.
  for (let row = rows.length - 1; row >= 0; row--) {
    const mask = (rows[row] as number) << (x + left);
    const below = y + footprint.top + row + 1;
    for (let drop = Math.max(0, top - below); drop < distance; drop++) {
      if ((layers[floor - 1 - below - drop] as Layer).mask & mask) distance = drop;
    }
  }
  return distance;
}

/** What a lock leaves of a stack. */
interface Remains {
  readonly layers: readonly Layer[];
  /** The `y` of each row that was removed, from the highest. */
  readonly fullRows: number[];
}

function addCells(
  { row: before, mask, hasStartingCells }: Layer,
  added: number,
  block: Block,
): Layer {
  const row = [...before];
  for (let x = 0; x < row.length; x++) if (added & (1 << x)) row[x] = block;
  return { row: freeze(row), mask: mask | added, hasStartingCells };
}

/** The columns that a shape at `place` fills in the board row `y`. */
function maskInRow({ rows, left, top }: Footprint, place: Cell, y: number): number {
  const row = y - place.y - top;
  return row >= 0 && row < rows.length ? (rows[row] as number) << (place.x + left) : 0;
}

/** Writes a shape at `place` as cells of `block`, and removes the full rows if it `clears`. */
export function addBlock(
  stack: Stack,
  block: Block,
  footprint: Footprint,
  place: Cell,
  clears: boolean,
): Remains {
  const pieceTop = place.y + footprint.top;
  const floor = stack.board.length;
  const full = (1 << stack.empty.row.length) - 1;
  const layers: Layer[] = [];
  const fullRows: number[] = [];
  for (let y = floor - 1; y >= Math.min(stack.top, pieceTop); y--) {
    const added = maskInRow(footprint, place, y);
    if (y < stack.top && !added) continue;
    const layer = y < stack.top ? stack.empty : (stack.layers[floor - 1 - y] as Layer);
    if (clears && (layer.mask | added) === full) fullRows.push(y);
    else layers.push(added ? addCells(layer, added, block) : layer);
  }
  return { layers, fullRows: fullRows.reverse() };
}

/** The `y` of each row that would be full with a shape at `place`, from the highest. */
export function fullRowsWith(stack: Stack, footprint: Footprint, place: Cell): number[] {
  const floor = stack.board.length;
  const full = (1 << stack.empty.row.length) - 1;
  const pieceTop = place.y + footprint.top;
  const found: number[] = [];
  for (let y = Math.min(stack.top, pieceTop); y < floor; y++) {
    const added = maskInRow(footprint, place, y);
    const mask = y < stack.top ? 0 : (stack.layers[floor - 1 - y] as Layer).mask;
    if ((mask | added) === full) found.push(y);
  }
  return found;
}
