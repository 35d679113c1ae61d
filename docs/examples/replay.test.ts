import { createGame, toText } from '@minofall/engine';
import { expect, test } from 'vitest';
import { boardAt, linkTo } from './replay';

test('a link shows the board at any moment', () => {
  const game = createGame({ seed: 1, record: true });
  game.press('left');
  game.advance(3000);
  const board = toText(game.getState());
  game.advance(60_000);
  expect(boardAt(linkTo(game), 3000)).toBe(board);
  expect(boardAt(linkTo(game).slice(0, -1), 3000)).toMatch(/cut off/);
});
