import { expect, test } from 'vitest';
import { modernRules } from '..';

const rules = modernRules();

const cellsAt = (piece, { x, y, rotation }) =>
  piece.shapes[rotation].cells.map((cell) => (y + cell.y) * rules.width + x + cell.x);

/** The sets of cells in which a piece can come to rest, by steps, soft drops and turns. */
function findPlacements(piece, filled) {
  const isSolid = (x, y) =>
    x < 0 || x >= rules.width || y >= rules.height || filled.has(y * rules.width + x);
  const fits = ({ x, y, rotation }) =>
    piece.shapes[rotation].cells.every((cell) => !isSolid(x + cell.x, y + cell.y));
  const keyOf = ({ x, y, rotation }) => (y * 16 + x) * 4 + rotation;

  // Higher up there is nothing to touch, so the search may begin just above the stack.
  const top = Math.floor(Math.min(rules.height * rules.width, ...filled) / rules.width);
  const entry = { x: rules.enter(piece, rules.width).x, y: top - 6, rotation: 0 };
  const reached = new Map([[keyOf(entry), entry]]);
  const placements = new Map();
  for (const from of reached.values()) {
    const { x, y, rotation } = from;
    const below = { x, y: y + 1, rotation };
    const steps = [below, { x: x - 1, y, rotation }, { x: x + 1, y, rotation }].filter(fits);
    const turns = ['cw', 'ccw'].map((direction) => rules.turn(piece, from, direction, isSolid));
    for (const to of [...steps, ...turns]) if (to) reached.set(keyOf(to), to);
    if (fits(below)) continue;
    const cells = cellsAt(piece, from).sort();
    placements.set(`${cells}`, cells);
  }
  return [...placements.values()];
}

// Two pieces cannot fill a row, so nothing is cleared before the third.
function countSequences([name, ...rest], filled) {
  if (!name) return 1;
  const piece = rules.pieces.find((kind) => kind.name === name);
  return findPlacements(piece, new Set(filled)).reduce(
    (sum, cells) => sum + countSequences(rest, [...filled, ...cells]),
    0,
  );
}

// The counts are those of the Cobra move generator's benchmark.
test.each([
  ['III', 5069],
  ['IOL', 5266],
  ['TIO', 5578],
])('the modern pieces %s can be placed in %i ways', (names, count) => {
  expect(countSequences([...names], [])).toBe(count);
});
