import { describe, expect, test } from 'vitest';
import { act } from '../game/testing/probes';
import {
  boxPieces,
  createGame,
  defineRules,
  drawPieces,
  toText,
  turnByPicture,
  turnOnAxis,
  turnWithKicks,
} from '../index';

/** The board of 4×4 after some actions, with a slash between rows. */
function after(actions, members, board) {
  const rules = defineRules({ id: 'x' }, () => ({
    width: 4,
    height: 4,
    enter: () => ({ x: 0, y: 0 }),
    ...members,
  }))();
  return toText(act(createGame({ rules, board }), actions).getState()).replaceAll('\n', '/');
}

const pieces = drawPieces({
  bar: [
    ['...', '###'],
    ['.#', '.#', '.#'],
  ],
});

describe('pictures', () => {
  test.each([
    ['rotateCw', '.@../.@../.@../....'],
    ['rotateCcw', '.@../.@../.@../....'],
    ['rotateCw rotateCw', '..../@@@./..../....'],
  ])('two of them take turns: %s', (actions, picture) => {
    expect(after(actions, { pieces, turn: turnByPicture })).toBe(picture);
  });

  test('four of them come in clockwise order', () => {
    const dot = drawPieces({ dot: [['#'], ['.#'], ['..', '.#'], ['.', '#']] });
    expect(after('rotateCw', { pieces: dot })).toBe('.@../..../..../....');
    expect(after('rotateCcw', { pieces: dot })).toBe('..../@.../..../....');
  });

  test('a square one is turned on its centre', () => {
    const hook = boxPieces({ hook: ['#..', '###', '...'] });
    expect(after('rotateCw', { pieces: hook })).toBe('.@@./.@../.@../....');
  });

  test('with an axis, they are shown with that in the same cell', () => {
    const bar = drawPieces({ bar: [['##o'], ['#', 'o']] });
    expect(after('softDrop rotateCw', { pieces: bar, turn: turnOnAxis })).toBe(
      '..@./..@./..../....',
    );
  });

  test.each([turnByPicture, turnOnAxis])('a turn that overlaps is refused (%#)', (turn) => {
    expect(after('rotateCw', { pieces, turn }, ['.#..', '.#..'])).toBe('..../@@@./.#../.#..');
  });

  test.each([
    [
      () => drawPieces({ a: [['#'], ['#'], ['#']] }),
      'the number of pictures in pieces.a must be one of 1, 2, 4',
    ],
    [() => drawPieces({ a: [['#'], ['#.#']] }), 'pieces.a[1] must be one connected shape'],
    [
      () => drawPieces({ a: [['o'], ['#']] }),
      'pieces.a must be pictures with the same number of axes',
    ],
    [() => drawPieces({ a: '##' }), 'pieces.a must be equally long rows'],
    [() => drawPieces([['#']]), 'pieces must be pictures by name'],
    [() => boxPieces({ a: ['##'] }), 'pieces.a must be a square picture'],
  ])('a bad one is named (%#)', (draw, message) => {
    expect(draw).toThrow(message);
  });
});

describe('kicks', () => {
  const board = ['.#..', '.#..'];

  test.each([
    [
      'one list',
      [
        [
          [0, 0],
          [1, 0],
        ],
      ],
      'rotateCcw',
      '..@./..@./.#@./.#..',
    ],
    [
      'up is up',
      [
        [
          [0, 0],
          [0, 1],
        ],
      ],
      'rotateCw',
      '.@../.@../.#../.#..',
    ],
    ['a list for the turn', [{ '0R': [[-1, 0]] }], 'rotateCw', '@.../@.../@#../.#..'],
    ['the opposite turn, flipped', [{ R0: [[-1, 0]] }], 'rotateCw', '..@./..@./.#@./.#..'],
    ['no list for the turn', [{ '0R': [[1, 0]] }], 'rotateCcw', '..../@@@./.#../.#..'],
    ["the piece's own", [[[1, 0]], { bar: [[2, 0]] }], 'rotateCw', '...@/...@/.#.@/.#..'],
  ])('%s', (_, tables, action, picture) => {
    expect(after(action, { pieces, turn: turnWithKicks(...tables) }, board)).toBe(picture);
  });

  test.each([
    [[[]], 'kicks must be 1 to 100 pairs of whole numbers'],
    [[{ '0R': [[0.5, 0]] }], 'kicks.0R must be 1 to 100 pairs'],
    [[{ '01': [[0, 0]] }], 'each name in kicks must be one of "0R"'],
    [[[[0, 0]], { I: [0, 0] }], 'the kicks of I must be'],
  ])('the tables %j throw', (tables, message) => {
    expect(() => turnWithKicks(...tables)).toThrow(message);
  });
});
