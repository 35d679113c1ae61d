import { makeAxisPiece, type Piece, parseShape } from './piece';

// Stored replays depend on the order of the pieces. A slash separates the rows of a picture.

function parseSet(pictures: Record<string, string>): readonly Piece[] {
  return Object.entries(pictures).map(([name, rows]) =>
    makeAxisPiece(name, parseShape(rows.split('/'))),
  );
}

const TETROMINOES = {
  I: '#oo#',
  O: '##/##',
  T: '.#./#o#',
  S: '.o#/#o.',
  Z: '#o./.o#',
  J: '#../#o#',
  L: '..#/#o#',
};

const OTHER_SIZES = {
  I1: 'o',
  I2: 'oo',
  I3: '#o#',
  L3: '#./o#',
  F5: '#../#o#/.#.',
  F5m: '..#/#o#/.#.',
  I5: '##o##',
  L5: '...#/##o#',
  L5m: '#.../#o##',
  N5: '##../.o##',
  N5m: '..##/##o.',
  P5: '.##/#o#',
  P5m: '##./#o#',
  T5: '.#./.o./###',
  U5: '#.#/#o#',
  V5: '#../#../o##',
  W5: '#../#o./.##',
  X5: '.#./#o#/.#.',
  Y5: '..#./##o#',
  Y5m: '.#../#o##',
  Z5: '##./.o./.##',
  Z5m: '.##/.o./##.',
};

export const EASY_PIECES: readonly Piece[] = /* @__PURE__ */ parseSet(TETROMINOES);

export const HARD_PIECES: readonly Piece[] = /* @__PURE__ */ EASY_PIECES.concat(
  /* @__PURE__ */ parseSet(OTHER_SIZES),
);
