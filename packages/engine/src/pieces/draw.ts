// The ways in which a host draws the `pieces` of a rule set.
import { deepFreeze } from '../core/freeze';
import { checkOneOf, reject } from '../core/options';
import { mapDrawings, type PiecePictures, readPicture } from './custom';
import { makeAxisPiece, makeBoxPiece, type Piece, type Shape } from './piece';

/** Rows of `#` for a cell, `o` for a cell that is an axis, and `.` for none. */
export type Picture = readonly string[];

function isList(drawing: Picture | readonly Picture[]): drawing is readonly Picture[] {
  return Array.isArray(drawing) && Array.isArray(drawing[0]);
}

function pieceOfPictures(name: string, pictures: readonly Picture[], option: string): Piece {
  checkOneOf(`the number of pictures in ${option}`, pictures.length, [1, 2, 4]);
  const drawn = pictures.map((rows, index) => readPicture(`${option}[${index}]`, rows));
  if (drawn.some(({ axes }) => axes.length !== drawn[0]?.axes.length)) {
    reject(option, pictures, 'pictures with the same number of axes');
  }
  const shapes = [0, 1, 2, 3].map((rotation) => drawn[rotation % drawn.length] as Shape);
  return deepFreeze({ name, shapes });
}

/**
 * Pieces by name. Each is a list of one, two or four pictures, in the order that clockwise turns
 * show them. Or it is a picture by itself, which is turned on its `o` to get the others. One
 * with no `o` never turns: see `boxPieces` for that.
 */
export function drawPieces(
  drawings: Readonly<Record<string, Picture | readonly Picture[]>>,
): readonly Piece[] {
  return mapDrawings(drawings, (name, drawing, option) =>
    isList(drawing)
      ? pieceOfPictures(name, drawing, option)
      : makeAxisPiece(name, readPicture(option, drawing)),
  );
}

/** Pieces by name. Each is a square picture, which is turned on its centre to get the others. */
export function boxPieces(pictures: PiecePictures): readonly Piece[] {
  return mapDrawings(pictures, (name, rows, option) => {
    readPicture(option, rows);
    if (rows.length !== rows[0]?.length) reject(option, rows, 'a square picture');
    return makeBoxPiece(name, rows);
  });
}
