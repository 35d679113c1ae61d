import { describe, expect, test } from 'vitest';
import { classicRules, createGame, toText } from '..';

const { pieces } = classicRules({ pieces: 'hard' });

function outline(cells) {
  const left = Math.min(...cells.map(({ x }) => x));
  const top = Math.min(...cells.map(({ y }) => y));
  return `${cells.map(({ x, y }) => `${x - left}:${y - top}`).sort()}`;
}

const turn = (cells) => cells.map(({ x, y }) => ({ x: -y, y: x }));
const turns = (cells) => [cells, turn(cells), turn(turn(cells)), turn(turn(turn(cells)))];

/** The same text for every turn of a shape, and another for its mirror image. */
const identify = (cells) => turns(cells).map(outline).sort()[0];

function neighbours({ x, y }) {
  return [-1, 1].flatMap((step) => [
    { x: x + step, y },
    { x, y: y + step },
  ]);
}

/** Every one-sided shape of `size` cells, grown a cell at a time. */
function enumerate(size) {
  if (size === 1) return [[{ x: 0, y: 0 }]];
  const grown = enumerate(size - 1).flatMap((cells) =>
    cells
      .flatMap(neighbours)
      .filter((added) => !cells.some(({ x, y }) => x === added.x && y === added.y))
      .map((added) => [...cells, added]),
  );
  return [...new Map(grown.map((cells) => [identify(cells), cells])).values()];
}

const identifyAll = (set) => set.map(({ shapes }) => identify(shapes[0].cells)).sort();

test('the hard set is every one-sided shape of one to five cells', () => {
  expect(pieces).toHaveLength(29);
  expect(identifyAll(pieces)).toEqual([1, 2, 3, 4, 5].flatMap(enumerate).map(identify).sort());
});

test('the easy set is every one-sided shape of four cells', () => {
  expect(identifyAll(classicRules().pieces)).toEqual(enumerate(4).map(identify).sort());
});

test('each shape of a piece is a clockwise turn of the one before', () => {
  for (const { shapes } of pieces) {
    expect(shapes.map(({ cells }) => outline(cells))).toEqual(turns(shapes[0].cells).map(outline));
  }
});

test('the axes are the cells nearest the centre of gravity, but for O and V5', () => {
  const exceptions = { O: [], V5: [{ x: 0, y: 2 }] };
  for (const { name, shapes } of pieces) {
    const { cells, axes } = shapes[0];
    const offset = (cell, axis) => cells.reduce((sum, other) => sum + other[axis] - cell[axis], 0);
    const distance = (cell) => offset(cell, 'x') ** 2 + offset(cell, 'y') ** 2;
    const least = Math.min(...cells.map(distance));
    const nearest = cells.filter((cell) => distance(cell) === least);
    expect(axes, name).toEqual(exceptions[name] ?? nearest);
  }
});

describe("the caller's own pieces", () => {
  const start = (rows) =>
    createGame({ rules: classicRules({ pieces: { own: rows }, width: 5, height: 4 }) });

  test('enter without the empty margin of their picture, and turn on their axis', () => {
    const game = start(['....', '.o#.', '.#..']);
    expect(toText(game.getState())).toBe('.@@..\n.@...\n.....\n.....');
    game.dispatch('rotateCw');
    expect(toText(game.getState())).toBe('@@...\n.@...\n.....\n.....');
  });

  test('stay as they are without an axis', () => {
    const game = start(['###']);
    game.dispatch('rotateCw');
    expect(toText(game.getState())).toBe('.@@@.\n.....\n.....\n.....');
  });

  test('are copied, so the pictures stay free to change', () => {
    const pictures = { own: ['oo'] };
    const rules = classicRules({ pieces: pictures });
    pictures.own.push('##');
    expect(rules.withOptions({ speed: 2 }).options.pieces).toEqual({ own: ['oo'] });
  });
});
