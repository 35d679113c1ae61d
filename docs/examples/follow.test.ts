import { createGame } from '@minofall/engine';
import { followGame } from '@minofall/engine/replay';
import { expect, test } from 'vitest';
import { broadcast, receive } from './follow';

test('a mirror shows the game after each message, and refuses one that comes twice', () => {
  const game = createGame({ seed: 1 });
  const mirror = followGame(game.settings);
  const nextMessage = broadcast(game);
  game.press('left');
  game.advance(3000);
  const message = nextMessage();
  receive(mirror, message);
  expect(mirror.getState()).toEqual(game.getState());
  expect(() => receive(mirror, message)).toThrow(/the game is at 3000 ms/);
});

test('a message has the entries that reading the time causes', () => {
  const game = createGame({ seed: 1, limit: { time: 1000 } });
  const nextMessage = broadcast(game);
  game.onUse(() => game.advance(1000));
  expect(JSON.parse(nextMessage())).toEqual({
    time: 1000,
    entries: [{ time: 1000, type: 'over' }],
  });
});
