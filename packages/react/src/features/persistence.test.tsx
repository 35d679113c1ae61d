import { readFileSync } from 'node:fs';
import { classicRules, deriveRules, quatrisRules } from '@minofall/engine';
import { act, fireEvent } from '@testing-library/react';
import { expect, it } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../testing/mount';

const open = (storage, props) => mount({ persistKey: 'save', storage, ...props });

/** What is stored when the tab closes, which unmounts nothing. */
function closeTab(storage) {
  fireEvent(window, new Event('pagehide'));
  return memoryStorage({ ...storage.items });
}

it('resumes, paused, at the instant the tab closed, in place of a new game', async () => {
  const storage = memoryStorage();
  const first = await open(storage, { ...ONE_ROW, autoStart: true });
  tap('Space', 'ArrowLeft');
  wait(1700);
  const second = await open(closeTab(storage), { autoStart: true, autoFocus: false });
  expect(second.state()).toMatchObject({ status: 'paused', score: 1, piece: first.state().piece });
  second.click('Resume');
  wait(400);
  expect(second.state().piece.y).toBe(2);
});

it('keeps the settings that the player changed, and only those', async () => {
  const storage = memoryStorage();
  const first = await open(storage);
  fireEvent.click(first.getByRole('radio', { name: 'Hard' }));
  first.click('Start');
  tap('KeyM');
  act(first.handle.end);
  await settle();
  const second = await open(closeTab(storage), { speed: 6 });
  expect(second.status()).toBe('ready');
  second.click('Start');
  expect(second.state().rules.options).toMatchObject({ pieces: 'hard', speed: 6 });
  second.getByRole('button', { name: 'Sound', pressed: true });
});

it.each([
  ['ended', ['Escape']],
  ['quit from the boss screen', ['Enter', 'Escape']],
])('does not resume a game that was %s', async (_, keys) => {
  const storage = memoryStorage();
  await open(storage, { rules: quatrisRules(), autoStart: true });
  tap('Space', ...keys);
  expect((await open(closeTab(storage), { rules: quatrisRules() })).status()).toBe('ready');
});

it('remembers that the bot had a hand in a game', async () => {
  const storage = memoryStorage();
  await open(storage, { ...ONE_ROW, hint: true, autoStart: true });
  tap('KeyH', 'Space');
  const second = await open(closeTab(storage));
  second.click('End game');
  second.getByText('Games with the bot are not ranked.');
});

it("resumes a game of the host's own rules, and sets it aside without them", async () => {
  const rules = deriveRules(classicRules(), { id: 'tens', score: ({ rows }) => rows * 10 });
  const storage = memoryStorage();
  await open(storage, { ...ONE_ROW, rules, autoStart: true });
  tap('Space');
  const [withRules, without] = [closeTab(storage), closeTab(storage)];
  const saved = without.items.save;
  expect((await open(withRules, { rules })).state().score).toBe(10);
  expect((await open(without, { autoStart: true })).state().score).toBe(0);
  expect(without.items['save.unreadable.1']).toBe(saved);
});

it('lets an idle tab write nothing over the progress of another', async () => {
  const storage = memoryStorage();
  const first = await open(storage, { ...ONE_ROW, autoStart: true });
  const idle = await open(storage, { autoFocus: false });
  tap('Space');
  first.unmount();
  idle.unmount();
  expect((await open(storage)).state().score).toBe(1);
});

it('leaves a newer format untouched, and plays on', async () => {
  const storage = memoryStorage({ save: '{"version":2}' });
  const game = await open(storage, { autoStart: true });
  expect(game.status()).toBe('playing');
  expect(closeTab(storage).items).toEqual({ save: '{"version":2}' });
});

it("lets an idle tab change a setting without harm to another tab's game", async () => {
  const storage = memoryStorage();
  const idle = await open(storage, { autoFocus: false });
  const played = await open(storage, { ...ONE_ROW, autoStart: true });
  tap('Space', 'KeyP');
  fireEvent.click(idle.getByRole('checkbox'));
  played.unmount();
  expect((await open(storage)).state()).toMatchObject({ status: 'paused', score: 1 });
});

it('carries nothing from one key over to another', async () => {
  const storage = memoryStorage();
  const game = await open(storage, { ...ONE_ROW, autoStart: true });
  tap('Space');
  game.update({ persistKey: 'other' });
  await settle();
  expect(game.state()).toMatchObject({ status: 'playing', score: 0 });
  game.update({ persistKey: 'save' });
  await settle();
  expect(game.state()).toMatchObject({ status: 'paused', score: 1 });
});

it('keeps a game that was under way before it began to save, and sets the old one aside', async () => {
  const storage = memoryStorage();
  (await open(storage, { autoStart: true })).unmount();
  const old = storage.items.save;
  const game = await mount({ ...ONE_ROW, storage, autoStart: true });
  tap('Space', 'KeyP');
  game.update({ persistKey: 'save' });
  await settle();
  expect([game.state().score, storage.items['save.unreadable.1']]).toEqual([1, old]);
  expect((await open(closeTab(storage))).state().score).toBe(1);
});

// Every later release must pass this, with the file as it is.
it('opens a stored game of format 1', async () => {
  const save = readFileSync('packages/react/fixtures/format-1/game.json', 'utf8');
  const game = await open(memoryStorage({ save }));
  expect(game.state()).toMatchObject({
    status: 'paused',
    score: 4,
    lines: 1,
    piece: { name: 'T', y: 2 },
  });
  game.getByRole('button', { name: 'Sound', pressed: true });
  act(game.handle.restart);
  expect(game.state().rules.options).toMatchObject({ pieces: 'hard', speed: 4 });
});
