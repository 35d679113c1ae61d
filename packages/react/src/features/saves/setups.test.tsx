import { readFileSync } from 'node:fs';
import { modernRules } from '@minofall/engine';
import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../../testing/mount';

const MONDAY = { ...ONE_ROW, seed: 'monday', goal: { lines: 9 }, limit: { pieces: 50 } };

const open = (storage, props) => mount({ ...MONDAY, persistKey: 'daily', storage, ...props });

/** Leaves the game in storage, and returns its picture. */
async function play(storage, props, keys) {
  const game = await open(storage, { ...props, countdown: false, autoStart: true });
  expect(game.state()).toMatchObject({ status: 'playing', piece: { id: 1 } });
  tap(...keys);
  const picture = game.picture();
  game.unmount();
  return picture;
}

async function resumed(storage, props) {
  const game = await open(storage, props);
  const picture = game.status() === 'paused' && game.picture();
  game.unmount();
  return picture;
}

const OTHER_GAMES = [
  { seed: 'tuesday' },
  { goal: { lines: 10 } },
  { goal: undefined },
  { limit: { pieces: 51 } },
  { limit: undefined },
  { board: ['##.....###'] },
  { board: [] },
  { queue: ['I', 'O'] },
  { rules: modernRules() },
];
const LEFT_OUT = [{ seed: undefined }, { board: undefined }, { queue: undefined }];

it.each([...OTHER_GAMES, ...LEFT_OUT])('keeps a game of its own for %o', async (other) => {
  const storage = memoryStorage();
  const first = await play(storage, {}, ['Space']);
  const second = await play(storage, other, ['ArrowLeft', 'Space']);
  expect([await resumed(storage), await resumed(storage, other)]).toEqual([first, second]);
  expect(Object.keys(storage.items)).toEqual(['daily']);
});

it('resumes a game whose seed came from a function, and asks for no other', async () => {
  const storage = memoryStorage();
  const picture = await play(storage, { seed: async () => 'fresh' }, ['Space']);
  const seed = vi.fn();
  expect(await resumed(storage, { seed, autoStart: true })).toBe(picture);
  expect(seed).not.toHaveBeenCalled();
});

it.each([
  ['no help', []],
  ['a hint', ['KeyH', 'KeyH']],
])('saves a game under its own seed when it replaces one with %s', async (_, keys) => {
  const storage = memoryStorage();
  const game = await open(storage, { hint: true, countdown: false, autoStart: true });
  tap(...keys, 'Space');
  game.update({ seed: 'tuesday' });
  act(game.handle.restart);
  tap('ArrowLeft', 'Space');
  const picture = game.picture();
  game.unmount();
  expect([await resumed(storage), await resumed(storage, { seed: 'tuesday' })]).toEqual([
    false,
    picture,
  ]);
});

it('follows a seed that changes while the game is mounted', async () => {
  const storage = memoryStorage();
  const tuesday = await play(storage, { seed: 'tuesday' }, ['ArrowLeft', 'Space']);
  const game = await open(storage, { countdown: false, autoStart: true });
  tap('Space');
  game.update({ seed: 'tuesday' });
  tap('KeyP');
  expect(await resumed(memoryStorage({ ...storage.items }))).toBe(game.picture());
  act(game.handle.end);
  act(game.handle.start);
  expect([game.status(), game.picture()]).toEqual(['paused', tuesday]);
  expect(await resumed(storage)).toBe(false);
});

it('keeps the newest hundred games of other props', async () => {
  const others = Array.from({ length: 101 }, (_, day) => ({
    id: `${day}`,
    setup: `${day}`,
    game: 'text',
  }));
  const storage = memoryStorage({
    daily: JSON.stringify({ version: 1, settings: { picks: {} }, others }),
  });
  await play(storage, {}, ['Space']);
  expect(JSON.parse(storage.items.daily).others).toEqual(others.slice(0, 100));
});

describe('a save from version 0.2.0', () => {
  const daily = readFileSync('packages/react/fixtures/format-1/game-with-goal.json', 'utf8');
  const storageWithOldSave = () => memoryStorage({ daily });

  it.each(OTHER_GAMES)('is neither taken for %o nor lost', async (other) => {
    const storage = storageWithOldSave();
    await play(storage, other, ['Space']);
    expect((await open(storage)).state()).toMatchObject({ status: 'paused', score: 1 });
  });

  it.each(LEFT_OUT)('opens as it did with %o', async (props) => {
    expect((await open(storageWithOldSave(), props)).state().score).toBe(1);
  });
});

it.each([
  ['hidden', () => vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)],
  ['without focus', () => vi.spyOn(document, 'hasFocus').mockReturnValue(false)],
])("a tab that is %s opens none of another's saves until it is used", async (_, leave) => {
  const storage = memoryStorage();
  const idleStorage = { ...storage, getItem: vi.fn(storage.getItem) };
  const idle = await open(idleStorage);
  const picture = await play(storage, {}, ['Space']);
  const away = leave();
  idleStorage.getItem.mockClear();
  fireEvent(window, new StorageEvent('storage', { key: 'daily' }));
  expect(idleStorage.getItem).not.toHaveBeenCalledWith('daily');
  away.mockRestore();
  fireEvent(window, new Event('focus'));
  await settle();
  wait(100);
  expect([idle.status(), idle.picture()]).toEqual(['paused', picture]);
});
