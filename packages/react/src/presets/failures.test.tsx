// Failures that come from the host's own code: its storage and its callbacks.
import { TetrisReplay, TetrisVersus } from '@minofall/react';
import { act, fireEvent, render } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, pass, settle, tap, wait } from '../testing/mount';

const codesOf = (onFailure) => onFailure.mock.calls.map(([{ code }]) => code);

const type = (game, value) => fireEvent.change(game.getByRole('textbox'), { target: { value } });
const namesIn = ({ items }) =>
  Object.values(JSON.parse(items['minofall.scores']).tables).flatMap((rows) =>
    rows.map(({ name }) => name),
  );

async function finish(props) {
  const game = await mount({ ...ONE_ROW, autoStart: true, ...props });
  tap('Space');
  act(game.handle.end);
  await settle();
  return game;
}

describe('a `setItem` whose promise rejects', () => {
  const rejecting = (items) => ({
    ...memoryStorage(items),
    setItem: () => Promise.reject(new Error('Full')),
  });

  it('is told for a score, which lasts for the visit', async () => {
    const onFailure = vi.fn();
    const game = await finish({ storage: rejecting(), onFailure });
    fireEvent.change(game.getByRole('textbox'), { target: { value: 'Ada' } });
    await settle();
    game.getByText('Scores cannot be stored here.');
    game.getByRole('cell', { name: 'Ada' });
    expect(onFailure.mock.calls).toMatchObject([
      [{ code: 'scoreNotSaved', cause: { message: 'Full' } }],
    ]);
  });

  it('is told for a saved game, until a write works', async () => {
    const onFailure = vi.fn();
    const storage = rejecting();
    const game = await mount({
      ...ONE_ROW,
      autoStart: true,
      persistKey: 'save',
      storage,
      onFailure,
    });
    expect(game.getByRole('alert').textContent).toBe('This game is not being saved.');
    storage.setItem = async (key, text) => memoryStorage(storage.items).setItem(key, text);
    tap('Space', 'KeyP');
    await settle();
    expect([game.queryByRole('alert'), codesOf(onFailure)]).toEqual([null, ['gameNotSaved']]);
  });

  it('is no longer shown once a save in the course of play works', async () => {
    const storage = rejecting();
    const game = await mount({ seed: 1, autoStart: true, persistKey: 'save', storage });
    game.getByText('This game is not being saved.');
    storage.setItem = memoryStorage(storage.items).setItem;
    wait(2000);
    tap('Space');
    expect([game.status(), game.queryByRole('alert')]).toEqual(['playing', null]);
  });

  it('is told for a setting', async () => {
    const onFailure = vi.fn();
    const game = await mount({ storage: rejecting(), onFailure });
    game.click('Settings');
    await settle();
    fireEvent.click(game.getByRole('tab', { name: 'General' }));
    fireEvent.click(game.getByRole('checkbox', { name: /pattern/i }));
    await settle();
    game.getByText(/Settings cannot be stored here/);
    expect(codesOf(onFailure)).toEqual(['settingsNotSaved']);
  });

  it('never costs an unreadable text whose copy it refuses', async () => {
    const storage = memoryStorage({ 'minofall.scores': 'broken' });
    const setItem = async (key, text) =>
      key === 'minofall.scores' ? storage.setItem(key, text) : Promise.reject(new Error('Full'));
    await finish({ storage: { ...storage, setItem } });
    expect(storage.items).toEqual({ 'minofall.scores': 'broken' });
  });
});

describe.each([true, false])('a storage that writes later; with a promise: %s', (hasPromise) => {
  function lateStorage() {
    const storage = memoryStorage();
    function setItem(key, text) {
      const done = new Promise((resolve) =>
        setTimeout(() => resolve(storage.setItem(key, text)), 300),
      );
      return hasPromise ? done : undefined;
    }
    return { ...storage, setItem };
  }

  it('keeps a score that is named before it has landed, even if it is inline', async () => {
    const storage = lateStorage();
    const game = await finish({ storage });
    game.update({ storage: { ...storage } });
    type(game, 'Ada');
    await pass(1000);
    expect(namesIn(storage)).toEqual(['Ada']);
  });

  it('keeps each of several quick changes of settings', async () => {
    const storage = lateStorage();
    const game = await mount({ storage });
    game.click('Settings');
    await settle();
    fireEvent.click(game.getByRole('tab', { name: 'Handling' }));
    const sliders = game.getAllByRole('slider').slice(0, 3);
    for (const slider of sliders) {
      fireEvent.change(slider, { target: { value: 5 } });
      await pass(200);
    }
    await pass(1000);
    expect(Object.keys(JSON.parse(storage.items['minofall.settings']).repeat)).toHaveLength(3);
  });

  it('is not said to have lost an entry that it has', async () => {
    const onFailure = vi.fn();
    const save = () => new Promise((_, reject) => setTimeout(reject, 1000));
    const scoreSource = { id: `late ${hasPromise}`, askName: false, load: async () => [], save };
    await finish({ storage: lateStorage(), scoreSource, onFailure });
    await pass(1000);
    expect(codesOf(onFailure)).toEqual(['scoreNotSent']);
  });
});

it('keeps a score for the visit in an inline storage that is full', async () => {
  const full = () => ({ getItem: () => null, setItem: () => JSON.parse('full') });
  const game = await finish({ storage: full() });
  game.update({ storage: full() });
  type(game, 'Ada');
  tap('Enter');
  game.getByRole('cell', { name: 'Ada' });
});

it('names a score in the storage that it was put in', async () => {
  const [first, second] = [memoryStorage(), memoryStorage()];
  const game = await finish({ storage: first });
  game.update({ storage: second });
  type(game, 'Ada');
  expect([namesIn(first), second.items]).toEqual([['Ada'], {}]);
});

it.each([
  ['a replay', (onError) => <TetrisReplay replay="junk" onError={onError} />],
  ['a race', (onError) => <TetrisVersus opponent={{ replay: 'junk' }} onError={onError} />],
])('an error in the onError of %s leaves the app standing', async (_, show) => {
  const view = render(show(() => JSON.parse('slip')));
  await settle();
  view.getByRole('alert');
  expect(() => wait(0)).toThrow('slip');
});

it('keeps every good row of the scores beside a bad one, and a copy of that', async () => {
  const storage = memoryStorage();
  (await finish({ storage, speed: 3 })).unmount();
  const { tables } = JSON.parse(storage.items['minofall.scores']);
  const [[name, [good]]] = Object.entries(tables);
  const bad = { ...good, score: null };
  const text = JSON.stringify({
    version: 1,
    tables: { [name]: [bad, good], other: [null, good], odd: 1 },
  });
  storage.items['minofall.scores'] = text;
  await finish({ storage });
  expect(JSON.parse(storage.items['minofall.scores']).tables).toMatchObject({
    [name]: [{ score: 3 }, { score: 1 }],
    other: [good],
  });
  expect(storage.items['minofall.scores.unreadable.1']).toBe(text);
});

const CALLBACKS = [
  'onStart',
  'onLineClear',
  'onGameOver',
  'onEvent',
  'onPausedChange',
  'onFailure',
];

it.each(CALLBACKS)('an error in %s stops no other callback, and reaches the page', async (name) => {
  async function play(changes) {
    const calls = [];
    const props = Object.fromEntries(
      CALLBACKS.map((each) => [
        each,
        () => {
          calls.push(each);
          changes[each]?.();
        },
      ]),
    );
    const storage = { getItem: () => null, setItem: () => JSON.parse('full') };
    const game = await mount({ ...ONE_ROW, ...props, storage, autoStart: true });
    tap('Space', 'KeyP');
    game.click('End game');
    game.getByRole('textbox');
    game.unmount();
    return calls;
  }
  const usual = await play({});
  const slip = () => {
    throw new Error('The host slipped.');
  };
  expect(await play({ [name]: slip })).toEqual(usual);
  expect(() => wait(0)).toThrow('The host slipped.');
});
