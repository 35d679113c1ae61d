// Does anything to a game with any features, in any order.
// It must stay playable, log no error and lose no score.

import { classicRules, modernRules, quatrisRules } from '@minofall/engine';
import { act, cleanup, fireEvent } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { Core, FEATURE_NAMES, featuresNamed } from '../testing/core';
import { keyDown, keyUp, memoryStorage, mount, settle, tap, wait } from '../testing/mount';

const { network } = await vi.hoisted(() => import('../testing/network'));

const RUNS = { seed: Number(process.env.SEED ?? 11), numRuns: sweep(15, 60) };

const KEYS = [
  ...'ArrowLeft ArrowRight ArrowDown ArrowUp Space Space Enter Escape'.split(' '),
  ...'KeyC KeyP KeyB KeyH KeyM KeyI KeyQ KeyE KeyU KeyY KeyR KeyJ KeyK KeyA Slash'.split(' '),
];

const RULES = {
  modern: modernRules({ halfTurn: true }),
  quatris: quatrisRules({ level: 0 }),
  short: classicRules({ height: 6, speed: 10 }),
};

/** The values that each prop may change to. Rules and storages go by name, for short reports. */
const PROPS = {
  rules: Object.keys(RULES),
  mode: [undefined, 'manual', 'auto'],
  attract: [false, false, true],
  paused: [undefined, undefined, false, true],
  persistKey: [undefined, 'a', 'a', 'b'],
  storage: [0, 0, 1],
  isStorageInline: [false, true],
  hint: [false, true],
  bot: [undefined, undefined, false, { strength: 'fast' }],
  screens: [undefined, { start: 'Welcome', result: null }],
  sound: [undefined, false, true],
  menu: [true, false],
  goal: [undefined, undefined, { score: 20 }],
  limit: [undefined, undefined, { time: 3000 }, { pieces: 3 }],
  undo: [false, true],
  settings: [undefined, undefined, false, { keys: false, handling: true }],
  defaultSettings: [undefined, { repeat: { rate: 0, softDrop: 0 }, touchButtons: false }],
};

const oneOf = (values) => fc.constantFrom(...values);
const step = (name, value) => fc.tuple(fc.constant(name), value);
const propChange = oneOf(
  Object.entries(PROPS).flatMap(([name, values]) => values.map((value) => ({ [name]: value }))),
);

const steps = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: step('tap', oneOf(KEYS)) },
    { weight: 2, arbitrary: step('hold', oneOf(KEYS)) },
    { weight: 3, arbitrary: step('click', fc.nat(20)) },
    { weight: 4, arbitrary: step('wait', oneOf([16, 150, 800, 2500])) },
    {
      weight: 4,
      arbitrary: step('call', oneOf('start restart pause resume end end quit focus'.split(' '))),
    },
    { weight: 4, arbitrary: step('drop', fc.constant(null)) },
    { weight: 4, arbitrary: step('finish', fc.constant(null)) },
    { weight: 3, arbitrary: step('props', propChange) },
    step('props', fc.record({ isHidden: oneOf([false, false, true]) })),
    step('blur', oneOf(['element', 'window', 'pagehide'])),
    step('network', oneOf(['online', 'offline', 'slow'])),
  ),
  { minLength: 10, maxLength: 70, size: 'max' },
);

const starts = fc.record({
  ...Object.fromEntries(Object.entries(PROPS).map(([name, values]) => [name, oneOf(values)])),
  autoStart: fc.boolean(),
});

/** `null` stands for `<Tetris>`, and a list for a `<TetrisCore>` with those features. */
const featureLists = fc.oneof(
  fc.constant(null),
  fc
    .shuffledSubarray(FEATURE_NAMES)
    .map((names) => names.filter((name) => name !== 'attract' || names.includes('bot'))),
);

/** Leaves out the props of the features that are not among `names`. */
function suitedTo(names, props) {
  const absent = featuresNamed(FEATURE_NAMES.filter((name) => !names.includes(name)));
  const isSuited = ([prop]) => !absent.some((feature) => feature.props?.[prop]);
  return Object.fromEntries(Object.entries(props).filter(isSuited));
}

function scoresIn(storages) {
  return storages.flatMap(({ items }) =>
    Object.values(JSON.parse(items['minofall.scores'] ?? '{"tables":{}}').tables)
      .flat()
      .map((row) => row.score),
  );
}

async function playMonkey(features, start, startNetwork, list) {
  const names = features ?? FEATURE_NAMES;
  const storages = [memoryStorage(), memoryStorage()];
  const played = [];
  const results = [];
  const host = {
    seed: 1,
    keymap: { boss: ['KeyQ'], end: ['KeyE'] },
    onStart: (game) => played.push(game),
    onGameOver: (result) => results.push(result),
  };
  let props = start;
  function resolved() {
    const { rules, storage, isStorageInline, ...others } = props;
    const chosen = storages[storage];
    return suitedTo(names, {
      ...host,
      ...others,
      ...(features && { features: featuresNamed(features) }),
      rules: RULES[rules],
      storage: isStorageInline ? { ...chosen } : chosen,
    });
  }
  await network.set(startNetwork);
  const game = await mount(resolved(), features ? Core : undefined);

  const STEPS = {
    tap,
    hold: keyDown,
    wait,
    network: network.set,
    call: (method) => act(() => game.handle[method]()),
    drop: () => act(() => game.handle.dispatch('hardDrop')),
    finish() {
      STEPS.drop();
      STEPS.call('end');
    },
    click(index) {
      const controls = game.root.querySelectorAll('button,input');
      const control = controls[index % controls.length];
      if (!control || props.isHidden) return;
      act(() => control.focus());
      fireEvent.click(control, { detail: 1 });
    },
    props(changes) {
      props = { ...props, ...changes };
      game.update(resolved());
    },
    blur(what) {
      if (what === 'element') act(() => document.activeElement.blur());
      else fireEvent(window, new Event(what === 'window' ? 'blur' : what));
    },
  };
  for (const [name, value] of list) {
    await STEPS[name](value);
    await settle();
    if (!props.isHidden) expect(game.status()).toBe(game.state().status);
  }

  // The host and the network calm down, and a person sits down to play.
  await network.set('online');
  STEPS.props({
    isHidden: false,
    attract: false,
    paused: undefined,
    mode: 'manual',
    countdown: false,
  });
  fireEvent(window, new Event('online'));
  await settle();
  act(game.handle.focus);
  for (const key of KEYS) keyUp(key);
  if (game.queryByText('A>')) tap('KeyA');
  act(game.handle.closeScreen);
  const hasKeys = names.includes('keyboard');
  if (hasKeys && game.state().mode === 'auto') tap('KeyB');
  // The first start may bring back a saved game.
  act(game.handle.restart);
  act(game.handle.restart);
  await settle();
  if (!hasKeys && game.state().mode === 'auto') {
    game.click('Auto play');
    act(game.handle.restart);
  }
  expect([game.status(), game.root.dataset.mode]).toEqual(['playing', 'manual']);
  expect([game.queryByRole('alert'), game.queryByRole('progressbar')]).toEqual([null, null]);
  const { x } = game.state().piece;
  const time = played.at(-1).getTime();
  wait(40);
  if (hasKeys) tap('ArrowLeft');
  else act(() => game.handle.dispatch('left'));
  expect(game.state().piece.x).toBe(x - 1);
  expect(played.at(-1).getTime()).toBeGreaterThan(time);
  if (hasKeys) tap('KeyP');
  else act(game.handle.pause);
  game.getByRole('button', { name: 'Resume' });

  // Only an undo lets a game go on after its result.
  const isUndone = (each) => each.getAssists().includes('undo');
  const reported = results.map((result) => result.game).filter((each) => !isUndone(each));
  expect(new Set(reported).size).toBe(reported.length);
  for (const each of played.filter((each) => !isUndone(each))) {
    expect(reported.includes(each)).toBe(each.getState().status === 'over');
  }
  const earned = results.filter(
    ({ score, reason, assisted, game: { settings } }) =>
      names.includes('scores') && !assisted && (settings.goal ? reason === 'won' : score > 0),
  );
  expect(scoresIn(storages).sort()).toEqual(earned.map(({ score }) => score).sort());
  const keys = storages.flatMap(({ items }) => Object.keys(items));
  expect(keys.join()).not.toContain('unreadable');
  if (!['saves', 'scores', 'settings'].some((name) => names.includes(name)))
    expect(keys).toEqual([]);
  game.unmount();
  // jsdom sets a timer of its own for each change of focus.
  wait(1);
  expect(vi.getTimerCount()).toBe(0);
  return earned.length;
}

it('survives a monkey', async () => {
  const complaints = vi.spyOn(console, 'error');
  const onError = vi.fn();
  window.addEventListener('error', onError);
  onTestFinished(() => window.removeEventListener('error', onError));
  let scores = 0;
  let rankedRuns = 0;
  const property = fc.asyncProperty(
    featureLists,
    starts,
    oneOf(['online', 'offline', 'slow']),
    steps,
    async (features, ...run) => {
      if (!features || features.includes('scores')) rankedRuns++;
      scores += await playMonkey(features, ...run).finally(cleanup);
      expect([complaints.mock.calls, onError.mock.calls]).toEqual([[], []]);
    },
  );
  await fc.assert(property, RUNS);
  expect(scores).toBeGreaterThan(rankedRuns / 4);
}, 600_000);
