import { expect, test } from 'vitest';
import { keep, resumeOrStart } from './save';

test('the first visit starts a game, and the next one resumes it', () => {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  const game = resumeOrStart(storage);
  game.dispatch('hardDrop');
  game.advance(1500);
  keep(game, storage);
  expect(resumeOrStart(storage).getState()).toEqual(game.getState());
});

test('a save that cannot be read is set aside', () => {
  const items = new Map([['game', 'MFS3-later']]);
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  keep(resumeOrStart(storage), storage);
  expect(items.get('game.unread')).toBe('MFS3-later');
});
