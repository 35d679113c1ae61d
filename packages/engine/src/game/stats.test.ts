import { expect, test } from 'vitest';
import { createGame } from '../index';
import { act } from './testing/probes';

test('a new game has figures of 0, and no NaN', () => {
  const zero = { pieces: 0, time: 0, piecesPerSecond: 0, keys: 0, keysPerPiece: 0, clears: {} };
  expect(createGame().getStats()).toEqual(zero);
});

test('it counts pieces, keys and clears by size', () => {
  const board = ['###....###', '####..####', '####..####'];
  const game = createGame({ board, queue: ['O', 'I', 'T'], gravity: false });
  act(game, 'hardDrop hardDrop');
  // The key repeats as far as the wall, where the last move is blocked.
  game.press('left');
  game.advance(4000);
  game.release('left');
  act(game, 'left');
  expect(game.getStats()).toEqual({
    ...{ pieces: 2, time: 4000, piecesPerSecond: 0.5 },
    ...{ keys: 3, keysPerPiece: 1.5, clears: { 1: 1, 2: 1 } },
  });
});
