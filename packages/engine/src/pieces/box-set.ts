import { makePiece, mapShape, type Piece, parseShape } from './piece';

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
  return Object.entries(PICTURES).map(([name, rows]) =>
    makePiece(name, parseShape(rows), (shape) =>
      name === 'O' ? shape : mapShape(shape, ({ x, y }) => ({ x: rows.length - 1 - y, y: x })),
    ),
  );
}

export const BOX_PIECES: readonly Piece[] = /* @__PURE__ */ parsePieces();
