import type { Cell } from '../core/cells';
import { checkInteger, reject } from '../core/options';
import { makeAxisPiece, type Piece, parseShape } from './piece';

/** Pieces by name, each drawn as it enters: `#` a cell, `o` an axis, `.` empty. */
export type PiecePictures = Readonly<Record<string, readonly string[]>>;

const MAX_PIECES = 100;
const MAX_PICTURE_SIDE = 31;

function isConnected(cells: readonly Cell[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const from of reached) {
    for (const cell of cells) {
      if (Math.abs(cell.x - from.x) + Math.abs(cell.y - from.y) === 1) reached.add(cell);
    }
  }
  return reached.size === cells.length;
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
