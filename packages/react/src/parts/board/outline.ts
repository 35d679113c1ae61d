import type { Cell } from '@minofall/engine';

/** The side of a cell, in SVG units. */
export const CELL = 20;

const HALF = CELL / 2;
const GAP = 1;
const CORNER_RADIUS = 5;

/** Up, right, down and left: each side of a cell, clockwise. */
const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

const sideAt = (index: number): Cell => SIDES[index % 4] as Cell;
const keyOf = ({ x, y }: Cell): string => `${x} ${y}`;

function step(from: Cell, way: Cell, distance = 1): Cell {
  return { x: from.x + way.x * distance, y: from.y + way.y * distance };
}

function traceOutline(cells: readonly Cell[], isSquare: boolean): string {
  const filled = new Set(cells.map(keyOf));
  const isFilled = (cell: Cell): boolean => filled.has(keyOf(cell));
  const traced = new Set<string>();

  // Walks clockwise along the edge, with the shape on its right, until it is back.
  function traceLoop(cell: Cell, side: number): string {
    const corners: string[] = [];
    while (!traced.has(`${keyOf(cell)} ${side}`)) {
      traced.add(`${keyOf(cell)} ${side}`);
      const outwards = sideAt(side);
      const forwards = sideAt(side + 1);
      const ahead = step(cell, forwards);
      const isConvex = !isFilled(ahead);
      if (!isConvex && !isFilled(step(ahead, outwards))) {
        cell = ahead;
        continue;
      }
      const edge = step(step({ x: HALF, y: HALF }, cell, CELL), outwards, HALF - GAP);
      const corner = step(edge, forwards, isConvex ? HALF - GAP : HALF + GAP);
      const radius = isSquare ? 0 : CORNER_RADIUS - (isConvex ? 0 : 2 * GAP);
      if (!isConvex) cell = step(ahead, outwards);
      side = (side + (isConvex ? 1 : 3)) % 4;
      const from = step(corner, forwards, -radius);
      const to = step(corner, sideAt(side + 1), radius);
      corners.push(`${keyOf(from)}Q${keyOf(corner)} ${keyOf(to)}`);
    }
    return corners.length ? `M${corners.join('L')}Z` : '';
  }

  const loopsFrom = (cell: Cell): string[] =>
    SIDES.map((way, side) => (isFilled(step(cell, way)) ? '' : traceLoop(cell, side)));
  return cells.flatMap(loopsFrom).join('');
}

const roundOutlines = /* @__PURE__ */ new WeakMap<readonly Cell[], string>();
const squareOutlines = /* @__PURE__ */ new WeakMap<readonly Cell[], string>();

/** SVG path data around some cells, so that neighbours read as one shape. */
export function outline(cells: readonly Cell[], isSquare: boolean): string {
  const known = isSquare ? squareOutlines : roundOutlines;
  const path = known.get(cells) ?? traceOutline(cells, isSquare);
  // The shapes of a rule set are frozen, and are drawn again for every piece.
  if (Object.isFrozen(cells)) known.set(cells, path);
  return path;
}

/** SVG path data that repeats `mark`, a relative path, from the middle of each cell. */
export function stamp(cells: readonly Cell[], mark: string): string {
  return cells.map(({ x, y }) => `M${x * CELL + HALF} ${y * CELL + HALF}${mark}`).join('');
}

/** A path that covers these rows of a well that is `width` cells wide. */
export function bands(rows: readonly number[], width: number): string {
  return rows.map((y) => `M0 ${y * CELL}h${width * CELL}v${CELL}H0z`).join('');
}
