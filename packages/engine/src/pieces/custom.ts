import type { Cell } from '../core/cells';
import { checkInteger, isRecord, reject } from '../core/options';
import { makeAxisPiece, type Piece, parseShape, type Shape } from './piece';

/** Pieces by name, each drawn as it enters: `#` a cell, `o` an axis, `.` empty. */
export type PiecePictures = Readonly<Record<string, readonly string[]>>;

const MAX_PIECES = 100;
const MAX_PICTURE_SIDE = 31;

/** Leaves a free column between rows, so that the end of one is no neighbour of the next. */
const STRIDE = MAX_PICTURE_SIDE + 1;
const NEIGHBOURS = [-1, 1, -STRIDE, STRIDE];

function isConnected(cells: readonly Cell[]): boolean {
  const places = cells.map(({ x, y }) => y * STRIDE + x);
  const unreached = new Set(places.slice(1));
  const reached = places.slice(0, 1);
  for (const place of reached) {
    for (const step of NEIGHBOURS) if (unreached.delete(place + step)) reached.push(place + step);
  }
  return !unreached.size;
}

/** Checks a host's picture, and reads it. `option` names it in an error. */
export function readPicture(option: string, rows: readonly string[]): Shape {
  const isRow = (row: string): boolean =>
    typeof row === 'string' &&
    /^[#o.]+$/.test(row) &&
    row.length <= MAX_PICTURE_SIDE &&
    row.length === rows[0]?.length;
  if (!Array.isArray(rows) || rows.length > MAX_PICTURE_SIDE || !rows.every(isRow)) {
    reject(
      option,
      rows,
      `equally long rows of "#", "o" and ".", ${MAX_PICTURE_SIDE} at most each way`,
    );
  }
  const shape = parseShape(rows);
  if (!shape.cells.length || !isConnected(shape.cells)) reject(option, rows, 'one connected shape');
  if (shape.axes.length > 2 || !isConnected(shape.axes)) {
    reject(option, rows, 'a shape with no axis, one, or two that are neighbours');
  }
  return shape;
}

/** Makes a piece of each drawing. `make` is also given the name that an error should use. */
export function mapDrawings<Drawing>(
  drawings: Readonly<Record<string, Drawing>>,
  make: (name: string, drawing: Drawing, option: string) => Piece,
): readonly Piece[] {
  if (!isRecord(drawings)) reject('pieces', drawings, 'pictures by name');
  const entries = Object.entries(drawings);
  checkInteger('the number of pieces', entries.length, 1, MAX_PIECES);
  return entries.map(([name, drawing]) => make(name, drawing, `pieces.${name}`));
}

export function parsePieces(pictures: PiecePictures): readonly Piece[] {
  return mapDrawings(pictures, (name, rows, option) =>
    makeAxisPiece(name, readPicture(option, rows)),
  );
}
