import { TetrisBoard, TetrisCore, useTetris } from '@minofall/react';
import { act, cleanup, fireEvent, render, within } from '@testing-library/react';
import fc from 'fast-check';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { Core, FEATURE_NAMES, featuresNamed } from '../testing/core';
import { plugIn } from '../testing/gamepad';
import { memoryStorage, mount, ONE_ROW, pass, settle, tap, wait } from '../testing/mount';
import { openSettings } from '../testing/settings';

const mountCore = (names, props = {}) => mount({ features: featuresNamed(names), ...props }, Core);
const allBut = (...names) => FEATURE_NAMES.filter((name) => !names.includes(name));
/** `attract` cannot stay where `bot` goes. */
const without = (name) => (name === 'bot' ? allBut('bot', 'attract') : allBut(name));
const namesOf = (elements) => elements.map((each) => each.ariaLabel ?? each.textContent);
const buttonsOf = (game) => namesOf(game.queryAllByRole('button'));
const silenceErrors = () => vi.spyOn(console, 'error').mockImplementation(() => {});

const STILL = { queue: ['T', 'O'], gravity: false, autoStart: true };

it('runs a whole game with no features, by its handle', async () => {
  const onGameOver = vi.fn();
  const game = await mountCore([], { ...ONE_ROW, onGameOver });
  game.click('Start');
  act(() => game.handle.dispatch('hardDrop'));
  wait(2500);
  expect(game.state()).toMatchObject({ lines: 1, piece: { y: 2 } });
  game.click('Pause');
  game.click('End game');
  expect(onGameOver.mock.calls).toMatchObject([[{ score: 1, reason: 'ended' }]]);
  expect(buttonsOf(game)).toEqual(['Pause', 'Play again', 'Menu']);
});

describe('has only what it is given', () => {
  async function moves(game, attempt) {
    const before = game.state().piece;
    await attempt();
    return game.state().piece !== before;
  }

  beforeEach(() => {
    const createGain = () => ({ connect() {}, disconnect() {} });
    const AudioContext = vi.fn(function (this) {
      Object.assign(this, { state: 'suspended', resume: async () => {}, close() {}, createGain });
    });
    vi.stubGlobal('AudioContext', AudioContext);
  });

  /** Each tries what a feature is for, and tells whether it happened. */
  const TRIALS = {
    keyboard: (game) => moves(game, () => tap('ArrowLeft')),
    gamepad: (game) => moves(game, async () => (await plugIn()).hold('left')),
    touch: (game) =>
      moves(game, () => {
        // jsdom lays nothing out.
        game.root.querySelector('.minofall-well').getScreenCTM = () => null;
        for (const type of ['pointerDown', 'pointerUp'])
          fireEvent[type](game.root, { pointerType: 'touch', pointerId: 1 });
      }),
    speech: (game) => !!game.root.querySelector('[aria-live]'),
    sound() {
      tap('KeyM');
      return window.AudioContext.mock.calls.length > 0;
    },
    bot: (game) =>
      moves(game, async () => {
        // The first press only warns that the game will not be ranked.
        tap('KeyB', 'KeyB');
        await settle();
        await pass(3000);
      }),
    boss(game) {
      tap('KeyQ');
      return !!game.queryByText('A>');
    },
  };

  it.each(Object.keys(TRIALS))('%s', async (name) => {
    const props = { ...STILL, ...(name === 'boss' && { keymap: { boss: ['KeyQ'] } }) };
    expect(await TRIALS[name](await mountCore(without(name), props))).toBe(false);
    cleanup();
    expect(await TRIALS[name](await mountCore(FEATURE_NAMES, props))).toBe(true);
  });

  it.each([
    [[], {}, []],
    [['scores'], {}, ['minofall.scores', 'minofall.settings']],
    [['settings'], {}, ['minofall.settings']],
    [['saves'], { persistKey: 'save' }, ['minofall.reload', 'save']],
  ])('of the features that store, %j uses only its own keys', async (names, props, keys) => {
    const spies = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name));
    const others = allBut('scores', 'settings', 'saves');
    const game = await mountCore([...others, ...names], { ...ONE_ROW, ...props });
    game.click('Start');
    await settle();
    tap('Space', 'KeyP');
    game.click('End game');
    await settle();
    fireEvent(window, new Event('pagehide'));
    game.unmount();
    const used = spies.flatMap(({ mock }) => mock.calls.map(([key]) => key.split(' ')[0]));
    expect([...new Set(used)].sort()).toEqual(keys);
  });
});

describe('offers only what is there', () => {
  it.each([
    [[], ['Start', 'Help'], false],
    [['scores'], ['Start', 'High scores', 'Help'], false],
    [['settings'], ['Start', 'Settings', 'Help'], false],
    [['bot'], ['Start', 'Help'], true],
  ])('on the start screen, with %j', async (names, buttons, offersBot) => {
    const game = await mountCore(names);
    expect(buttonsOf(game)).toEqual(buttons);
    expect(!!game.queryByRole('radio', { name: /Auto/ })).toBe(offersBot);
  });

  it.each([
    [[], ['Pause']],
    [['bot'], ['Pause', 'Auto play']],
    [['sound'], ['Pause', 'Sound']],
    [allBut('bot', 'attract', 'sound'), ['Pause']],
  ])('in the toolbar, with %j', async (names, buttons) => {
    expect(buttonsOf(await mountCore(names, STILL))).toEqual(buttons);
  });

  const KEYS = [
    'Left',
    'Right',
    'Down',
    'Drop',
    'Turn',
    'Turn back',
    'Pause',
    'Restart (hold)',
    'Help',
  ];
  const rowsIn = (element) =>
    [...element.querySelectorAll('li > span')].map((row) => row.textContent).sort();

  it.each([
    [allBut('keyboard', 'touch'), []],
    [['keyboard'], KEYS],
    [
      ['keyboard', 'bot'],
      [...KEYS, 'Auto play'],
    ],
    [
      ['keyboard', 'sound'],
      [...KEYS, 'Sound'],
    ],
    [
      ['keyboard', 'speech'],
      [...KEYS, 'Say the position', 'Read a row', 'Read a column'],
    ],
  ])('in the key list and the help, with %j', async (names, rows) => {
    const game = await mountCore(names, STILL);
    expect(rowsIn(game.root)).toEqual(rows.toSorted());
    act(() => game.handle.openScreen('help'));
    const tools = [
      'Pause',
      names.includes('bot') && 'Auto play',
      names.includes('sound') && 'Sound',
    ];
    expect(rowsIn(game.getByRole('document', { name: 'Help' }))).toEqual(
      [...rows, ...tools.filter(Boolean)].toSorted(),
    );
  });

  it('in the help, gestures with touch', async () => {
    const game = await mountCore(['touch']);
    game.click('Help');
    const help = within(game.getByRole('document', { name: 'Help' }));
    expect(rowsIn(help.getByRole('list', { name: 'Gestures' }))).toHaveLength(4);
  });

  it.each([
    [[], ['Buttons']],
    [['keyboard'], ['Buttons', 'Keys']],
    [['touch'], ['Gestures', 'Buttons']],
  ])('in the help, the headings and lists for %j', async (names, headings) => {
    const game = await mountCore(names);
    game.click('Help');
    const help = game.getByRole('document', { name: 'Help' });
    expect(namesOf([...help.querySelectorAll('.minofall-label')])).toEqual(headings);
    expect(namesOf(within(help).queryAllByRole('list'))).toEqual(headings);
  });

  it('in what a screen reader is told, no key without a keyboard', async () => {
    const { root } = await mountCore(allBut('keyboard'));
    expect(root.getAttribute('aria-description')).toMatch(/^Fill whole rows[^.]*\.$/);
  });

  it.each([
    [[], ['General']],
    [['keyboard'], ['Keys', 'Handling', 'General']],
    [['gamepad'], ['Handling', 'Gamepad', 'General']],
    [['touch'], ['Handling', 'Touch', 'General']],
    [['sound'], ['General']],
  ])('in the settings, with %j', async (names, tabs) => {
    const game = await mountCore(['settings', ...names]);
    await openSettings(game, 'General');
    expect(namesOf(game.getAllByRole('tab'))).toEqual(tabs);
    expect(!!game.queryByRole('slider', { name: 'Volume' })).toBe(names.includes('sound'));
  });

  it.each(['settings', 'scores'])('and opens no screen of %s without them', async (name) => {
    const game = await mountCore(without(name), STILL);
    act(() => game.handle.openScreen(name));
    expect([game.status(), game.root.querySelector('[data-screen]')]).toEqual(['playing', null]);
  });
});

describe("a feature's prop", () => {
  const VALUES = {
    keymap: { left: ['KeyA'] },
    mode: 'auto',
    bot: { strength: 'fast' },
    scoreSource: { id: 'own', load: async () => [], save: async () => {} },
    scoresKey: 'scores',
    persistKey: 'save',
    bossCovers: 'window',
    lessons: { hole: 'Leave no gaps.' },
  };
  const PROPS = featuresNamed(FEATURE_NAMES).flatMap(({ name, props = {} }) =>
    Object.keys(props).map((prop) => [prop, name]),
  );

  it.each(PROPS)('%s throws without %s, and works with it', async (prop, name) => {
    silenceErrors();
    const props = { [prop]: VALUES[prop] ?? (prop.startsWith('on') ? () => {} : true) };
    await expect(mountCore(without(name), props)).rejects.toThrow(
      `the prop ${prop} needs the feature "${name}"`,
    );
    const { root } = await mountCore(name === 'attract' ? [name, 'bot'] : [name], props);
    expect(root.hasAttribute(prop)).toBe(false);
  });

  it('may turn off a feature that is not there', async () => {
    const off = { bot: false, mode: 'manual', sound: false, highScores: false, persistKey: null };
    const { root } = await mountCore([], off);
    expect(Object.keys(off).filter((name) => root.hasAttribute(name))).toEqual([]);
  });
});

describe('the list of features', () => {
  it.each([
    [featuresNamed(['attract']), '"attract" needs the feature "bot"'],
    [undefined, /features must be a list/],
    [['keyboard'], /each entry in features must be a feature.*"keyboard"/],
    [[false], /each entry in features must be a feature/],
    [featuresNamed(['sound', 'sound']), /each name in features .*"sound"/],
  ])('is refused: %#', (features, message) => {
    silenceErrors();
    expect(() => render(<TetrisCore features={features} />)).toThrow(message);
  });

  /** All that a player sees and a host gets, in a session that uses each feature. */
  async function sessionWith(names) {
    const storage = memoryStorage();
    const props = {
      ...ONE_ROW,
      storage,
      persistKey: 'save',
      hint: true,
      keymap: { boss: ['KeyQ'] },
    };
    const game = await mountCore(names, props);
    const seen = [];
    for (const keys of [['Enter'], ['Space', 'ArrowLeft'], ['KeyQ'], ['KeyA'], ['KeyP']]) {
      tap(...keys);
      await settle();
      await pass(300);
      seen.push([game.status(), game.picture(), game.spoken(), buttonsOf(game)]);
    }
    seen.push(Object.keys(storage.items).sort());
    game.click('End game');
    await settle();
    seen.push(game.getAllByRole('row').length, game.spoken());
    game.update({ attract: true, persistKey: undefined });
    await settle();
    await pass(2500);
    seen.push(game.status(), game.root.dataset.mode);
    cleanup();
    return seen;
  }

  it('gives the same game in any order', async () => {
    const usual = await sessionWith(FEATURE_NAMES);
    expect(usual.slice(-2)).toEqual(['playing', 'auto']);
    const orders = fc.shuffledSubarray(FEATURE_NAMES, { minLength: FEATURE_NAMES.length });
    await fc.assert(
      fc.asyncProperty(
        orders,
        async (names) => void expect(await sessionWith(names)).toEqual(usual),
      ),
      { seed: 1, numRuns: sweep(2, 8), examples: [[FEATURE_NAMES.toReversed()]] },
    );
  });

  it('may be a new array at each render, and starts afresh with other names', async () => {
    const game = await mountCore(['keyboard'], STILL);
    tap('Space');
    game.update({ features: featuresNamed(['keyboard']) });
    expect([game.root.isConnected, game.state().piece.name]).toEqual([true, 'O']);
    game.update({ features: featuresNamed(['keyboard', 'sound']) });
    expect(game.root.isConnected).toBe(false);
    within(document.body).getByRole('button', { name: 'Sound' });
  });
});

describe("a host's feature", () => {
  function createTally() {
    const heard = [];
    const roots = new Set();
    const feature = {
      name: 'tally',
      props: {
        unit(name, value) {
          if (typeof value !== 'string') throw new RangeError(`${name} must be a string.`);
        },
      },
      attach: (runtime) => (root) => {
        roots.add(root);
        const stop = runtime.events.subscribe(({ type }) => {
          if (type !== 'lineClear') return;
          heard.push(`${runtime.state.get().lines} ${runtime.config.newestProps().unit}`);
        });
        return () => roots.delete(root) && stop();
      },
      Part: () => <output>{useTetris((state) => state.lines)}</output>,
    };
    return { feature, heard, roots };
  }

  it('gets the root, the events, the state and its newest prop, in every game', async () => {
    const { feature, heard, roots } = createTally();
    const game = await mount(
      { ...ONE_ROW, autoStart: true, features: [feature], unit: 'row' },
      Core,
    );
    expect([[...roots], game.root.hasAttribute('unit')]).toEqual([[game.root], false]);
    act(() => game.handle.dispatch('hardDrop'));
    expect(game.root.querySelector(':scope > output').textContent).toBe('1');
    game.update({ unit: 'line' });
    act(game.handle.restart);
    act(() => game.handle.dispatch('hardDrop'));
    expect(heard).toEqual(['1 row', '1 line']);
    game.unmount();
    expect(roots.size).toBe(0);
  });

  it('hears each change of the state', async () => {
    const columns = [];
    const attach =
      ({ state }) =>
      () =>
        state.subscribe(() => columns.push(state.get().piece?.x));
    const game = await mount({ ...STILL, features: [{ name: 'columns', attach }] }, Core);
    columns.length = 0;
    for (const action of ['left', 'left']) act(() => game.handle.dispatch(action));
    expect(columns).toEqual([2, 1]);
  });

  it('has its prop checked', () => {
    silenceErrors();
    const features = [createTally().feature];
    expect(() => render(<TetrisCore features={features} unit={1} />)).toThrow('unit must be a');
  });

  it('renders on a server, where it is not connected', () => {
    const { feature, roots } = createTally();
    const text = renderToString(
      <TetrisCore features={[feature]} unstyled>
        <TetrisBoard />
      </TetrisCore>,
    );
    expect(text).toMatch(/minofall-board.*<output>0<\/output>/);
    expect(roots.size).toBe(0);
  });
});
