import type { Cell } from '../core/cells';
import { checkInteger, reject } from '../core/options';
import { makeAxisPiece, type Piece, parseShape } from './piece';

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

function parsePiece([name, rows]: [string, readonly string[]]): Piece {
  const option = `pieces.${name}`;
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
  return makeAxisPiece(name, shape);
}

export function parsePieces(pictures: PiecePictures): readonly Piece[] {
  const entries = Object.entries(pictures);
  checkInteger('the number of pieces', entries.length, 1, MAX_PIECES);
  return entries.map(parsePiece);
}
