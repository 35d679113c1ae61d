import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classicRules, createGame, explainTurn } from '..';
import { act, boardCellsOf, pieceOf } from '../game/testing/probes';

const rules = classicRules({ pieces: 'hard', width: 6, height: 8, lockDelay: 500 });
const pieceNamed = (name) => rules.pieces.find((piece) => piece.name === name);
const inWell = (isFilled) => (x, y) => x < 0 || x >= 6 || y >= 8 || isFilled(x, y);

test.each([
  ['fits', 2, () => false, ['none']],
  ['pushed', 0, () => false, ['left', 'left', 'none']],
  ['pushBlocked', 0, (x) => x === 4, ['left', 'left', 'right']],
  ['bothSides', 0, (x) => x === 2, ['both']],
])('an upright I5 whose turn %s', (outcome, x, isFilled, sides) => {
  const told = explainTurn(pieceNamed('I5'), { x, y: 0, rotation: 1 }, 'cw', inWell(isFilled));
  expect(told).toMatchObject({ outcome, axis: { x, y: 2, choice: 'only' } });
  expect(told.steps.map(({ side }) => side)).toEqual(sides);
  expect(told.steps.map((step) => step.centerOfGravity)).toEqual(sides.map((_, push) => x + push));
});

test('an overlap on the line of the centre of gravity is on both sides', () => {
  const floor = inWell(() => false);
  const told = explainTurn(pieceNamed('I3'), { x: 1, y: 7, rotation: 0 }, 'cw', floor);
  expect(told).toMatchObject({ outcome: 'bothSides', result: null });
  expect(told.steps).toMatchObject([{ overlaps: [{ x: 2, y: 8 }], side: 'both' }]);
});

test.each([
  [0, 'cw', { x: 1, y: 3, choice: 'left' }],
  [0, 'ccw', { x: 2, y: 3, choice: 'right' }],
  [1, 'cw', { x: 0, y: 5, choice: 'lower' }],
  [3, 'ccw', { x: 0, y: 5, choice: 'lower' }],
])('an I in rotation %i turns %s on %j', (rotation, direction, axis) => {
  const open = inWell(() => false);
  expect(explainTurn(pieceNamed('I'), { x: 0, y: 3, rotation }, direction, open).axis).toEqual(
    axis,
  );
});

test('it tells what a game does', () => {
  const row = fc.stringMatching(/^[#.]\.\.[#.]{3}$/);
  const name = fc.constantFrom(...rules.pieces.map((piece) => piece.name));
  const step = fc.constantFrom('left', 'right', 'softDrop', 'rotateCw');
  const path = fc.array(step, { minLength: 1 });
  const way = fc.constantFrom(['cw', 'rotateCw'], ['ccw', 'rotateCcw']);
  const property = fc.property(
    fc.array(row, { maxLength: 5 }),
    name,
    path,
    way,
    (board, first, actions, [direction, action]) => {
      const game = act(createGame({ rules, board, queue: [first], seed: 1 }), actions.join(' '));
      const before = game.getState();
      const isSolid = inWell((x, y) => !!before.board[y]?.[x]);
      const { steps, result } = explainTurn(pieceNamed(first), before.piece, direction, isSolid);
      const cells = boardCellsOf(pieceOf(act(game, action)));
      expect(cells).toEqual(result ? steps.at(-1).cells : boardCellsOf(before.piece));
      expect(steps.at(-1).side === 'none').toBe(!!result);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
