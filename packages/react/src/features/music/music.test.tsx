import { TetrisCore } from '@minofall/react';
import { music } from '@minofall/react/features';
import { act } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { audio, contexts } from '../../testing/audio';
import { mount, tap, wait } from '../../testing/mount';
import { openSettings, slide } from '../../testing/settings';
import { mountVersus } from '../../testing/versus';

const PLAYING = { features: [music], sound: true, autoStart: true, gravity: false };

/** Lets time pass, and counts the notes that have been played and not cut off. */
function listen(seconds) {
  for (let tenths = 0; tenths < seconds * 10; tenths++) {
    for (const context of contexts) context.currentTime += 0.1;
    wait(100);
  }
  return contexts.flatMap(({ played }) => played).length;
}

it('is silent until the player has touched the game, and then plays on by itself', async () => {
  await mount(PLAYING);
  listen(2);
  expect(audio).toBeUndefined();
  tap('KeyI');
  const early = listen(5);
  expect(early).toBeGreaterThan(5);
  expect(listen(5)).toBeGreaterThan(early + 5);
});

it('is not in a game whose host has not added it', async () => {
  const game = await mount({ ...PLAYING, features: undefined });
  tap('KeyI');
  expect(listen(5)).toBe(0);
  await openSettings(game, 'General');
  expect(game.queryByText('Music')).toBeNull();
});

it.each([
  ['modern', [1, 2, 5, 10, 15]],
  ['classic', [1, 2, 5, 9, 10]],
  ['quatris', [9, 8, 5, 1, 0]],
])('quickens with each level of the %s game', async (rules, levels) => {
  const steps = [];
  for (const level of levels) {
    const game = await mount({ ...PLAYING, rules, level });
    tap('KeyI');
    listen(2);
    const [first, second] = new Set(audio.played.map(({ startsAt }) => startsAt));
    steps.push(second - first);
    game.unmount();
  }
  expect(steps).toEqual([...new Set(steps)].sort((one, other) => other - one));
  expect(steps[0] / steps[4]).toBeGreaterThan(1.2);
});

it('is quieter than a lock, and follows both volumes', async () => {
  const peaks = [];
  for (const defaultSettings of [{}, { volume: 0.5 }, { volume: 0.5, music: 0.5 }]) {
    const game = await mount({ ...PLAYING, defaultSettings });
    tap('KeyI');
    listen(3);
    peaks.push(Math.max(...audio.notes));
    game.unmount();
  }
  expect(peaks).toEqual([0.04, 0.02, 0.01]);
});

it.each([
  ['a pause', (game) => game.handle.pause()],
  ['a return to the menu', (game) => game.handle.quit()],
  ['the boss key', () => tap('KeyQ')],
])('stops at %s, and leaves no timer running', async (_, interrupt) => {
  const game = await mount({ ...PLAYING, keymap: { boss: ['KeyQ'] }, highScores: false });
  tap('KeyI');
  listen(2);
  act(() => interrupt(game));
  expect(listen(5)).toBe(0);
  expect(vi.getTimerCount()).toBe(0);
});

it('closes with the sound, and goes on when that is back', async () => {
  await mount(PLAYING);
  tap('KeyI', 'KeyM');
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'closed']);
  tap('KeyM');
  expect(listen(2)).toBeGreaterThan(0);
});

it('can be turned off by the player alone', async () => {
  const game = await mount(PLAYING);
  tap('KeyI');
  await openSettings(game, 'General');
  slide(game, 'Music', '0%');
  act(game.handle.resume);
  expect(game.status()).toBe('playing');
  expect(listen(3)).toBe(0);
});

it('plays in a match', async () => {
  await mountVersus({ features: [music], sound: true, opponent: 'human' });
  tap('KeyI');
  expect(listen(3)).toBeGreaterThan(3);
});

it('needs the sound, and may be given only once', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await expect(mount({ features: [music] }, TetrisCore)).rejects.toThrow(
    'needs the feature "sound"',
  );
  await expect(mount({ features: [music, music] })).rejects.toThrow('there once');
  await expect(mount({ features: ['music'] })).rejects.toThrow('each entry in features');
});
