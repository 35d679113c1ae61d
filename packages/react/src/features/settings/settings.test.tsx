import { createGame } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { Tetris } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import FORMAT_1 from '../../../fixtures/format-1/settings.json';
import {
  keyDown,
  keyUp,
  memoryStorage,
  mount,
  ONE_ROW,
  settle,
  tap,
  wait,
} from '../../testing/mount';
import {
  bind,
  openSettings,
  SETTINGS_KEY,
  slide,
  storedSettings,
  storeSettings,
} from '../../testing/settings';

const STILL = { seed: 1, queue: ['T', 'O', 'I'], autoStart: true };
const DAS = 'Wait before repeat (DAS)';
const ARR = 'Time between moves (ARR)';
const SOFT_DROP = 'Soft drop, time a row';

const tabsOf = (game) => game.getAllByRole('tab').map((tab) => tab.textContent);

function hold(code, ms) {
  keyDown(code);
  wait(ms);
  keyUp(code);
}

describe('the screen', () => {
  it.each([
    ['start', {}],
    ['pause', { autoStart: true, paused: true }],
  ])('opens from the %s screen, and Esc goes back to its button', async (screen, props) => {
    const game = await mount(props);
    act(() => game.getByRole('button', { name: 'Settings' }).focus());
    game.click('Settings');
    await settle();
    expect(document.activeElement).toBe(game.getByRole('tab', { name: 'Keys' }));
    expect(tabsOf(game)).toEqual(['Keys', 'Handling', 'Gamepad', 'Touch', 'General']);
    tap('Escape');
    expect(document.activeElement.textContent).toBe('Settings');
    expect(document.activeElement.closest('[data-screen]').dataset.screen).toBe(screen);
  });

  it('is worked by the arrows, and no key of the game acts behind it', async () => {
    const game = await mount(STILL);
    await openSettings(game);
    tap('ArrowRight', 'ArrowDown', 'KeyP', 'KeyB');
    expect(document.activeElement).toBe(game.getByRole('slider', { name: DAS }));
    expect(game.state()).toMatchObject({ status: 'paused', mode: 'manual', piece: { x: 3 } });
  });

  it('is in Polish too', async () => {
    const game = await mount({ language: polish });
    await openSettings(game);
    expect(tabsOf(game)).not.toContain('Keys');
  });
});

describe('handling', () => {
  it('applies in mid-game, and the replay stays exact', async () => {
    const onGameOver = vi.fn();
    const game = await mount({ ...STILL, rules: 'modern', onGameOver });
    hold('ArrowLeft', 100);
    expect(game.state().piece.x).toBe(2);
    await openSettings(game, 'Handling');
    slide(game, DAS, '50 ms');
    slide(game, ARR, 'Instant');
    slide(game, SOFT_DROP, 'Instant');
    act(game.handle.resume);
    hold('ArrowRight', 100);
    hold('ArrowDown', 40);
    expect(game.state().piece).toMatchObject({ name: 'T', x: 7, y: game.state().piece.landingY });
    wait(5000);
    act(game.handle.end);
    const result = onGameOver.mock.lastCall[0];
    const replay = await result.getReplay();
    const { player, ...figures } = openReplay(replay);
    expect(figures).toMatchObject({ ok: true, score: result.score });
    player.seek(Infinity);
    expect(player.getState().board).toEqual(game.state().board);
  });

  it('is tried in a well of its own, which leaves the game alone', async () => {
    const game = await mount(STILL);
    await openSettings(game, 'Handling');
    slide(game, DAS, '400 ms');
    const well = game.getByRole('group', { name: 'Try it here' });
    const pictureAfter = (ms) => {
      wait(ms);
      return well.querySelector('svg').innerHTML;
    };
    act(() => well.focus());
    const atFirst = pictureAfter(20);
    keyDown('ArrowLeft');
    const afterOneStep = pictureAfter(20);
    expect(afterOneStep).not.toBe(atFirst);
    expect(pictureAfter(340)).toBe(afterOneStep);
    expect(pictureAfter(100)).not.toBe(afterOneStep);
    expect(game.state()).toMatchObject({ status: 'paused', piece: { x: 3 } });
  });

  it('is not touched by a change of something else', async () => {
    const onGameOver = vi.fn();
    const game = await mount({ ...STILL, onGameOver });
    const replayAfter = async (change) => {
      act(game.handle.restart);
      await openSettings(game, 'General');
      change();
      act(game.handle.end);
      return onGameOver.mock.lastCall[0].getReplay();
    };
    const toggle = () => fireEvent.click(game.getByRole('checkbox', { name: /Patterns/ }));
    expect(await replayAfter(toggle)).toBe(await replayAfter(() => {}));
  });
});

it('takes slow mode and step mode into the next game', async () => {
  const onStart = vi.fn();
  const game = await mount({ ...STILL, onStart });
  await openSettings(game, 'General');
  fireEvent.click(game.getByRole('radio', { name: 'Slow' }));
  fireEvent.click(game.getByRole('checkbox', { name: /Step mode/ }));
  act(game.handle.restart);
  expect(onStart.mock.calls.map(([{ settings }]) => [settings.pace, settings.gravity])).toEqual([
    [1, true],
    [0.5, false],
  ]);
});

describe('storage', () => {
  it('is not written by a look at every tab, or by a game', async () => {
    const game = await mount({ highScores: false });
    await openSettings(game);
    for (const tab of game.getAllByRole('tab')) {
      fireEvent.click(tab);
      game.click('Reset');
    }
    game.click('Back');
    game.click('Start');
    tap('Space');
    act(game.handle.end);
    expect(localStorage.length).toBe(0);
  });

  it('holds only what was changed, and gives it to the next visit', async () => {
    const first = await mount();
    await openSettings(first);
    bind(first, 'Left: ←', 'KeyQ');
    expect(storedSettings()).toEqual({ version: 1, keys: { left: ['KeyQ'] } });
    cleanup();
    const next = await mount({ ...STILL, rules: 'modern' });
    tap('KeyQ');
    expect(next.state().piece.x).toBe(2);
  });

  it('reaches the other games of the page, and of other tabs', async () => {
    const other = await mount(STILL);
    const game = await mount();
    await openSettings(game);
    bind(game, 'Left: ←', 'KeyQ');
    expect(other.getByRole('list', { name: 'Keys' }).textContent).toMatch(/^QLeft/);
    storeSettings({ keys: { left: ['KeyW'] } });
    fireEvent(window, new StorageEvent('storage', { key: SETTINGS_KEY }));
    game.getByRole('button', { name: 'Left: W' });
  });

  it('keeps a field that it cannot use or does not know, and uses the others', async () => {
    storeSettings({ keys: { left: ['KeyQ'] }, volume: 'loud', later: 1 });
    const game = await mount();
    await openSettings(game);
    bind(game, 'Left: Q', 'KeyW');
    expect(storedSettings()).toEqual({
      version: 1,
      keys: { left: ['KeyW'] },
      volume: 'loud',
      later: 1,
    });
  });

  it.each([{ effects: 'loud' }, { music: 2 }, { touchTips: 'move' }, { botLevel: '3' }])(
    'loses no other field to %j',
    async (junk) => {
      const onSettingsChange = vi.fn();
      const good = { effects: 'gentle', music: 0.5 };
      storeSettings({ ...good, patterns: true, ...junk });
      const game = await mount({ onSettingsChange });
      await openSettings(game, 'General');
      slide(game, 'Volume', '0%');
      const kept = Object.entries(good).filter(([name]) => !(name in junk));
      const expected = { ...Object.fromEntries(kept), patterns: true, volume: 0 };
      expect(onSettingsChange).toHaveBeenLastCalledWith(expected);
    },
  );

  it('opens whole in format 1', async () => {
    const { version, name, hasSeenHelp, ...settings } = FORMAT_1;
    const onSettingsChange = vi.fn();
    storeSettings(FORMAT_1);
    const game = await mount({ ...ONE_ROW, onSettingsChange });
    expect(game.queryByText(/^Fill whole rows/)).toBeNull();
    await openSettings(game, 'General');
    slide(game, 'Volume', '0%');
    expect(onSettingsChange).toHaveBeenLastCalledWith({ ...settings, volume: 0 });
    act(game.handle.start);
    tap('Space');
    act(game.handle.end);
    expect(game.getByRole('textbox').value).toBe(name);
  });

  it('sets damaged text aside', async () => {
    const storage = memoryStorage({ [SETTINGS_KEY]: '{"version":1,"ke' });
    const game = await mount({ storage });
    await openSettings(game);
    bind(game, 'Left: ←', 'KeyQ');
    expect(storage.items[`${SETTINGS_KEY}.unreadable.1`]).toBe('{"version":1,"ke');
    expect(JSON.parse(storage.items[SETTINGS_KEY]).keys).toEqual({ left: ['KeyQ'] });
  });

  const full = () => {
    throw new Error('Full');
  };

  it.each([
    ['full', { ...memoryStorage(), setItem: full }],
    ['of a newer version', memoryStorage({ [SETTINGS_KEY]: '{"version":2}' })],
  ])('that is %s stays as it is, and the change lasts for the visit', async (_, storage) => {
    const before = { ...storage.items };
    const onFailure = vi.fn();
    const game = await mount({ storage, onFailure });
    await openSettings(game);
    bind(game, 'Left: ←', 'KeyQ');
    bind(game, 'Right: →', 'KeyW');
    game.getByRole('button', { name: 'Left: Q' });
    game.getByText(/Settings cannot be stored here/);
    expect(storage.items).toEqual(before);
    expect(onFailure.mock.calls).toMatchObject([[{ code: 'settingsNotSaved' }]]);
  });
});

describe('the host', () => {
  const everything = { keys: { left: ['KeyQ'] }, repeat: { delay: 50 }, pace: 0.5, gravity: false };

  async function settingsOfGame(props) {
    const onStart = vi.fn();
    storeSettings(everything);
    const game = await mount({ ...props, onStart });
    act(game.handle.start);
    const started = onStart.mock.lastCall[0];
    const { pace, gravity } = started.settings;
    return { game, inForce: { delay: started.getRepeat().delay, pace, gravity } };
  }

  it('can hide the screen, and then nothing stored applies', async () => {
    const { game, inForce } = await settingsOfGame({ settings: false, queue: ['T'] });
    tap('KeyQ');
    expect([game.state().piece.x, inForce]).toEqual([3, { delay: 167, pace: 1, gravity: true }]);
    await openSettings(game);
    expect([game.status(), game.queryByRole('button', { name: 'Reset' })]).toEqual([
      'playing',
      null,
    ]);
    tap('KeyP');
    expect(game.queryByRole('button', { name: 'Settings' })).toBeNull();
  });

  it('can hide groups', async () => {
    const game = await mount({ settings: { keys: false, gamepad: false, pace: false } });
    await openSettings(game, 'General');
    expect(tabsOf(game)).toEqual(['Handling', 'Touch', 'General']);
    expect(game.queryByRole('checkbox', { name: /Step mode/ })).toBeNull();
  });

  it.each([
    [{}, { delay: 50, pace: 0.5, gravity: false }],
    [
      { repeat: { delay: 200 }, pace: 1, gravity: true },
      { delay: 200, pace: 1, gravity: true },
    ],
    [{ menu: false }, { delay: 167, pace: 1, gravity: true }],
    [
      { menu: false, settings: { handling: true } },
      { delay: 50, pace: 1, gravity: true },
    ],
  ])('with %j offers just what it leaves open', async (props, expected) => {
    const { game, inForce } = await settingsOfGame(props);
    expect(inForce).toEqual(expected);
    await openSettings(game, 'General');
    expect(tabsOf(game).includes('Handling')).toBe(expected.delay === 50);
    expect(!!game.queryByRole('radio', { name: 'Slow' })).toBe(expected.pace === 0.5);
  });

  it('keeps the handling of a game of its own', async () => {
    storeSettings(everything);
    const own = createGame({ seed: 1 });
    const game = await mount({ game: own });
    await openSettings(game);
    expect([own.getRepeat().delay, tabsOf(game).includes('Handling')]).toEqual([167, false]);
  });

  it('gives starting values, to which a reset goes back, and hears of each change', async () => {
    const onSettingsChange = vi.fn();
    const game = await mount({ defaultSettings: { keys: { left: ['KeyA'] } }, onSettingsChange });
    await openSettings(game);
    bind(game, 'Left: A', 'KeyQ');
    game.click('Reset');
    game.getByRole('button', { name: 'Left: A' });
    expect(onSettingsChange.mock.calls).toEqual([[{ keys: { left: ['KeyQ'] } }], [{}]]);
  });

  it.each([
    [{ settings: 'no' }, /settings/],
    [{ settings: { key: false } }, /settings.*key/],
    [{ defaultSettings: { volume: 2 } }, /defaultSettings\.volume.*0 to 1.*2/],
    [{ defaultSettings: { repeat: { softDrop: -1 } } }, /softDrop.*-1/],
    [{ defaultSettings: { keys: { left: ['a'] } } }, /defaultSettings\.keys\.left.*KeyA.*"a"/],
    [{ defaultSettings: { buttons: { left: [40] } } }, /defaultSettings\.buttons\.left.*40/],
  ])('is told what is wrong with %j', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Tetris {...props} />)).toThrow(message);
  });
});
