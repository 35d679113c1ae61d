import { makeBoxPiece, makePiece, type Piece, parseShape } from './piece';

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
    name === 'O' ? makePiece(name, parseShape(rows), (shape) => shape) : makeBoxPiece(name, rows),
  );
}

export const BOX_PIECES: readonly Piece[] = /* @__PURE__ */ parsePieces();
