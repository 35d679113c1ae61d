import { deepFreeze } from '../core/freeze';
import { type Piece, parseShape } from './piece';

// Each piece's pictures in its 4×4 box, in the order that anticlockwise turns show them.
const PICTURES = {
  I: ['####', '.#/.#/.#/.#', '//####', '..#/..#/..#/..#'],
  O: ['##/##', '##/##', '##/##', '##/##'],
  T: ['###/.#', '#/##/#', '/.#/###', '..#/.##/..#'],
  S: ['.##/##', '#/##/.#', '.##/##', '#/##/.#'],
  Z: ['##/.##', '.#/##/#', '##/.##', '.#/##/#'],
  J: ['###/..#', '##/#/#', '/#/###', '..#/..#/.##'],
  L: ['###/#', '#/#/##', '/..#/###', '.##/..#/..#'],
} as const;

function parsePieces(): readonly Piece[] {
  return Object.entries(PICTURES).map(([name, [first, second, third, fourth]]) =>
    deepFreeze({
      name,
      shapes: [first, fourth, third, second].map((rows) => parseShape(rows.split('/'))),
    }),
  );
}

export const CONSOLE_PIECES: readonly Piece[] = /* @__PURE__ */ parsePieces();
