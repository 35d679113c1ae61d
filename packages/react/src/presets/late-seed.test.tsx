import { TetrisVersus } from '@minofall/react';
import { act } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { mount, settle, tap, wait } from '../testing/mount';

/** Mounts a game whose requests for a seed are answered by hand. */
async function mountWaiting(props = {}, Component = undefined) {
  const requests = [];
  const seed = vi.fn(() => new Promise((resolve, reject) => requests.push({ resolve, reject })));
  const seeds = [];
  const onStart = (game) => seeds.push(game.settings.seed);
  const onFailure = vi.fn();
  const game = await mount({ seed, onStart, onFailure, ...props }, Component);
  const answer = (value) => act(async () => requests.shift().resolve(value));
  const fail = (cause) => act(async () => requests.shift().reject(cause));
  return { ...game, seed, seeds, onFailure, answer, fail };
}

it('asks once for each game, and shows the wait', async () => {
  const game = await mountWaiting();
  expect(game.seed).not.toHaveBeenCalled();
  game.click('Start');
  game.click('Start');
  expect(game.seed.mock.calls).toEqual([[]]);
  expect(game.status()).toBe('ready');
  game.getByRole('progressbar', { name: 'Loading…' });
  await game.answer('first');
  expect([game.status(), game.queryByRole('progressbar')]).toEqual(['playing', null]);

  act(game.handle.end);
  game.click('Play again');
  await game.answer(0);
  expect(game.seeds).toEqual(['first', 0]);
});

it('takes a seed that the function gives at once', async () => {
  const game = await mountWaiting({ seed: () => 7, autoStart: true });
  expect(game.seeds).toEqual([7]);
});

it.each([
  ['a rejection', (game) => game.fail(new Error('Offline')), /Offline/],
  ['no answer', async () => wait(15_000), /seed gave no answer in 15 s/],
  ...[undefined, null, '', Number.NaN, { seed: 1 }].map((value) => [
    `the answer ${JSON.stringify(value)}`,
    (game) => game.answer(value),
    /seed must be/,
  ]),
])('starts no game after %s, and can try again', async (_, goWrong, message) => {
  const game = await mountWaiting({ autoStart: true });
  await goWrong(game);
  await settle();
  expect([game.status(), game.seeds]).toEqual(['ready', []]);
  expect(game.getByRole('alert').textContent).toContain('The game could not be started.');
  expect(game.onFailure.mock.calls).toMatchObject([
    [{ code: 'seedNotLoaded', cause: { message: expect.stringMatching(message) } }],
  ]);

  game.seed.mockResolvedValue('second');
  game.click('Try again');
  await settle();
  expect([game.seeds, game.queryByRole('alert')]).toEqual([['second'], null]);
});

it.each([
  ['a quit', (game) => act(game.handle.quit)],
  ['unmounting', (game) => game.unmount()],
])('drops an answer that comes after %s', async (_, leave) => {
  const game = await mountWaiting({ autoStart: true });
  leave(game);
  await game.answer('late');
  expect(game.seeds).toEqual([]);
});

it('keeps the game in play when a restart gets no seed', async () => {
  const game = await mountWaiting({ autoStart: true });
  await game.answer('first');
  tap('Space');
  const picture = game.picture();
  act(game.handle.restart);
  await game.fail(new Error('Offline'));
  expect(game.picture()).toBe(picture);
});

it('begins paused if the player left during the wait', async () => {
  const game = await mountWaiting();
  game.click('Start');
  act(() => document.activeElement.blur());
  await game.answer('first');
  expect(game.status()).toBe('paused');
});

it('holds the last game still while a restart waits', async () => {
  const game = await mountWaiting({ autoStart: true, speed: 10 });
  await game.answer('first');
  act(game.handle.restart);
  wait(14_000);
  expect(game.state()).toMatchObject({ status: 'paused', piece: { id: 1, y: 0 } });
  await game.answer('second');
  expect(game.status()).toBe('playing');
});

it('starts nothing behind the boss screen', async () => {
  const game = await mountWaiting({ autoStart: true, keymap: { boss: ['KeyQ'] } });
  await game.answer('first');
  act(game.handle.restart);
  tap('KeyQ');
  await game.answer('second');
  game.getByText('A>');
  tap('KeyQ');
  expect([game.status(), game.seeds]).toEqual(['playing', ['first', 'second']]);
});

it('asks again when the account changes during the wait', async () => {
  const sourceOf = (id) => ({ id, load: async () => [], save: async () => {} });
  const game = await mountWaiting({ autoStart: true, scoreSource: sourceOf('Ada') });
  game.update({ scoreSource: sourceOf('Bo') });
  await game.answer('for Ada');
  await game.answer('for Bo');
  expect(game.seeds).toEqual(['for Bo']);
});

it('lets an attract game try again by itself, less and less often', async () => {
  const seed = vi.fn().mockRejectedValue(new Error('Down'));
  const game = await mount({ attract: true, seed });
  for (let second = 0; second < 60; second++) {
    game.update({});
    await act(() => vi.advanceTimersByTimeAsync(1000));
  }
  // At once, and after 2, 6, 14 and 30 seconds.
  expect(seed).toHaveBeenCalledTimes(5);
  seed.mockResolvedValue(1);
  await act(() => vi.advanceTimersByTimeAsync(2000));
  expect(game.status()).toBe('playing');
});

it('gives each round of a match its seed', async () => {
  const game = await mountWaiting({ opponent: 'human', autoStart: true }, TetrisVersus);
  await game.answer('round');
  expect(game.seeds).toEqual(['round']);
});
