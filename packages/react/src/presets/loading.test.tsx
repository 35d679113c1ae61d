import { createGame } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { Tetris, TetrisReplay, TetrisVersus } from '@minofall/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../testing/mount';
import { blunder, finishReview } from '../testing/review';

const { network } = await vi.hoisted(() => import('../testing/network'));

const RETRIES = [
  ['the button', () => fireEvent.click(screen.getByRole('button', { name: 'Try again' }))],
  ['a second', () => wait(1000)],
  ['the return of the network', () => fireEvent(window, new Event('online'))],
];

it('a manual game loads nothing, from its start to its score', async () => {
  const game = await mount({ ...ONE_ROW, sound: true, patterns: true });
  tap('Enter', 'Space', 'KeyP');
  game.click('End game');
  game.getByRole('table');
  expect([network.requests, localStorage.length]).toEqual([0, 1]);
});

it.each(RETRIES)(
  'the settings say that they failed to load, and open after %s',
  async (_, retry) => {
    const onFailure = vi.fn();
    const game = await mount({ onFailure });
    await network.set('offline');
    game.click('Settings');
    await settle();
    expect(game.getByRole('alert').textContent).toBe('The settings could not be loaded.');
    expect(onFailure.mock.calls).toMatchObject([[{ code: 'settingsNotLoaded' }]]);
    await network.set('online');
    retry();
    await settle();
    expect(document.activeElement).toBe(game.getByRole('tab', { name: 'Keys' }));
  },
);

it('the review says that it failed to load, and opens after another try', async () => {
  const onFailure = vi.fn();
  const game = await blunder({ onFailure });
  await network.set('offline');
  game.click('Review');
  await settle();
  expect(game.getByRole('alert').textContent).toBe('The review could not be loaded.');
  expect(onFailure.mock.calls).toMatchObject([[{ code: 'reviewNotLoaded' }]]);
  await network.set('online');
  game.click('Try again');
  await finishReview(game);
  expect(document.activeElement).toBe(game.getByRole('radio'));
});

describe('the bot', () => {
  it('holds the game, and says so, until it has loaded', async () => {
    await network.set('slow');
    const game = await mount({ mode: 'auto', autoStart: true });
    wait(3000);
    game.getByRole('progressbar', { name: 'Loading…' });
    expect(game.state().piece).toMatchObject({ id: 1, y: 0 });
    await network.set('online');
    wait(3000);
    expect([game.queryByRole('progressbar'), game.state().piece.id > 1]).toEqual([null, true]);
  });

  it.each(RETRIES)(
    'leaves the game to the player if it fails, and is back after %s',
    async (_, retry) => {
      await network.set('offline');
      const onFailure = vi.fn();
      const game = await mount({ mode: 'auto', autoStart: true, onFailure });
      expect(game.root.dataset.mode).toBe('manual');
      game.getByText('The bot could not be loaded.');
      await network.set('online');
      retry();
      await settle();
      expect([game.root.dataset.mode, game.queryByRole('alert')]).toEqual(['auto', null]);
      expect(onFailure).toHaveBeenCalledExactlyOnceWith({
        code: 'botNotLoaded',
        message: expect.any(String),
        cause: new TypeError('Failed to fetch'),
      });
    },
  );

  it('does not take back a game that the player has played, whose score then counts', async () => {
    await network.set('offline');
    const game = await mount({ ...ONE_ROW, mode: 'auto', autoStart: true });
    tap('Space');
    await network.set('online');
    wait(1000);
    await settle();
    wait(1000);
    act(game.handle.end);
    game.getByRole('textbox');
  });

  it('does not take a game that the host has made manual meanwhile', async () => {
    await network.set('offline');
    const game = await mount({ mode: 'auto', autoStart: true });
    game.update({ mode: 'manual' });
    await network.set('online');
    wait(1000);
    await settle();
    expect(game.root.dataset.mode).toBe('manual');
  });

  it('plays at the next visit, since its failure was no choice of the player', async () => {
    const props = { mode: 'auto', autoStart: true, persistKey: 'save', storage: memoryStorage() };
    await network.set('offline');
    (await mount(props)).unmount();
    await network.set('online');
    expect((await mount(props)).root.dataset.mode).toBe('auto');
  });

  it('is tried five more times by itself, and after that whenever it is asked for', async () => {
    await network.set('offline');
    const game = await mount({ mode: 'auto', autoStart: true, gravity: false });
    for (let minute = 0; minute < 8; minute++) {
      wait(60_000);
      await settle();
    }
    expect(network.requests).toBe(6);
    await network.set('online');
    tap('KeyB', 'KeyB');
    await settle();
    expect([game.root.dataset.mode, game.queryByRole('alert')]).toEqual(['auto', null]);
  });

  it('is waited for by an attract game, which has no player to take over', async () => {
    await network.set('offline');
    const game = await mount({ attract: true });
    await network.set('online');
    wait(1000);
    expect(game.state()).toMatchObject({ mode: 'auto', piece: { id: 1, y: 0 } });
    await settle();
    wait(3000);
    expect(game.state().piece.id).toBeGreaterThan(1);
  });

  it.each([
    [['KeyH', 'KeyH'], true],
    [['KeyH', 'KeyH', 'Space'], false],
  ])('gives a late hint only for the piece that it was asked for: %j', async (keys, isShown) => {
    await network.set('slow');
    const game = await mount({ hint: true, autoStart: true });
    tap(...keys);
    await network.set('online');
    expect(!!game.root.querySelector('.minofall-target')).toBe(isShown);
  });
});

describe('the code of saves', () => {
  const open = (storage, props) => mount({ ...ONE_ROW, persistKey: 'save', storage, ...props });

  async function storageWithGame() {
    const storage = memoryStorage();
    const game = await open(storage, { speed: 7, autoStart: true });
    tap('Space');
    game.unmount();
    return storage;
  }

  it.each([
    ['Start', {}, ['Enter']],
    ['autoStart', { autoStart: true }, []],
  ])('is waited for by %s, and the saved game comes back', async (_, props, keys) => {
    const storage = await storageWithGame();
    await network.set('slow');
    const onStart = vi.fn();
    const game = await open(storage, { ...props, onStart });
    tap(...keys);
    wait(5000);
    game.getByRole('progressbar');
    await network.set('online');
    expect(game.state()).toMatchObject({ status: 'paused', score: 7 });
    expect([Object.keys(storage.items), onStart.mock.calls]).toEqual([['save'], []]);
  });

  it('is not waited for where no game is saved', async () => {
    const storage = memoryStorage();
    await network.set('slow');
    const game = await open(storage, { autoStart: true });
    tap('Space');
    expect(game.state().score).toBe(1);
    game.unmount();
    await network.set('online');
    expect((await open(storage)).state().score).toBe(1);
  });

  it.each(RETRIES)('does not stop a game if it fails, and is there after %s', async (_, retry) => {
    const storage = memoryStorage();
    await network.set('offline');
    const onFailure = vi.fn();
    const game = await open(storage, { autoStart: true, onFailure });
    tap('Space');
    game.getByText('Saved games cannot be resumed yet.');
    expect(onFailure.mock.calls.map(([{ code }]) => code)).toEqual(['savesNotLoaded']);
    await network.set('online');
    retry();
    await settle();
    expect(game.queryByRole('alert')).toBeNull();
    expect((await open(memoryStorage({ ...storage.items }))).state().score).toBe(1);
  });

  it.each([
    ['at once, if the new one has not begun', [], 7],
    ['after the new one, if that is under way', ['Space'], 1],
  ])('brings a saved game back after a failure: %s', async (_, keys, score) => {
    const storage = await storageWithGame();
    await network.set('offline');
    const game = await open(storage, { autoStart: true });
    expect(game.status()).toBe('playing');
    tap(...keys);
    await network.set('online');
    wait(1000);
    await settle();
    expect([game.state().score, Object.keys(storage.items)]).toEqual([score, ['save']]);
    if (keys.length) act(game.handle.quit);
    expect(game.state()).toMatchObject({ status: 'paused', score: 7 });
  });
});

it('takes an import that gives nothing for a failure like any other', async () => {
  await network.set('empty');
  const onFailure = vi.fn();
  const game = await mount({ persistKey: 'save', autoStart: true, gravity: false, onFailure });
  const before = network.requests;
  for (let minute = 0; minute < 8; minute++) {
    wait(60_000);
    await settle();
  }
  expect([game.status(), network.requests - before]).toEqual(['playing', 5]);
  expect(onFailure.mock.calls).toMatchObject([[{ code: 'savesNotLoaded' }]]);
});

it.each([
  ['a game', {}, Tetris, true],
  ["a game of the host's own", { game: createGame() }, Tetris, false],
  [
    'a game that is not being saved',
    { persistKey: 'save', storage: { getItem: () => '{"version":2}', setItem() {} } },
    Tetris,
    false,
  ],
  ['a match', { opponent: 'human' }, TetrisVersus, false],
])('offers a reload after a second failure, if it keeps %s', async (_, props, Game, isKept) => {
  const game = await mount({ ...props, autoStart: true }, Game);
  const isOffered = () => !!game.queryByRole('button', { name: 'Reload the page' });
  await network.set('offline');
  act(() => game.handle.openScreen('settings'));
  await settle();
  expect(isOffered()).toBe(false);
  game.click('Try again');
  await settle();
  expect(isOffered()).toBe(isKept);
});

describe('the code of <TetrisReplay>', () => {
  const replay = encodeReplay(createGame({ record: true }));

  it('is shown to be on its way', async () => {
    await network.set('slow');
    render(<TetrisReplay replay={replay} />);
    await settle();
    screen.getByRole('progressbar');
    await network.set('online');
    expect(screen.queryByRole('progressbar')).toBeNull();
  });

  it.each(RETRIES)('is reported if it fails, and opens the replay after %s', async (_, retry) => {
    await network.set('offline');
    const onError = vi.fn();
    render(<TetrisReplay replay={replay} onError={onError} />, { wrapper: StrictMode });
    await settle();
    expect(screen.getByRole('alert').textContent).toContain('This replay cannot be opened.');
    expect(screen.getByRole('alert').textContent).toContain('Its code could not be loaded.');
    await network.set('online');
    retry();
    await settle();
    screen.getByRole('slider');
    expect(screen.queryByRole('alert')).toBeNull();
    expect(onError).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ code: 'notLoaded' }));
  });
});

it.each([
  ['a replay', (replay) => <TetrisReplay replay={replay} />],
  ['a race', (replay) => <TetrisVersus opponent={{ replay }} />],
])('the button of %s says so while another try is under way', async (_, show) => {
  await network.set('offline');
  render(show(encodeReplay(createGame({ goal: { lines: 1 }, record: true }))));
  await settle();
  const button = screen.getByRole('button', { name: 'Try again' });
  await network.set('slow');
  fireEvent.click(button);
  expect(button.textContent).toBe('Loading…');
  await network.set('offline');
  expect(button.textContent).toBe('Try again');
});
