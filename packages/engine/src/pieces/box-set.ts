import { makePiece, type Piece, parseShape, turnShape } from './piece';

// Each piece as it lies in the square box that it turns in.
const PICTURES = {
  I: ['....', '####', '....', '....'],
  O: ['.##', '.##', '...'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};

function parsePieces(): readonly Piece[] {
  return Object.freeze(
    Object.entries(PICTURES).map(([name, rows]) =>
      makePiece(name, parseShape(rows), (shape) =>
        name === 'O' ? shape : turnShape(shape, rows.length),
      ),
    ),
  );
}

export const BOX_PIECES: readonly Piece[] = /* @__PURE__ */ parsePieces();
