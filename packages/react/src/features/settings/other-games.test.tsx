// All the games of a site share the player's bindings, though each has commands of its own.

import { modernRules } from '@minofall/engine';
import { useTetrisKeys } from '@minofall/react';
import { act, cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { plugIn } from '../../testing/gamepad';
import { mount, tap } from '../../testing/mount';
import { bind, openSettings, storedSettings, storeSettings } from '../../testing/settings';

const MODERN = { rules: modernRules({ halfTurn: true }), undo: true, hint: true };

/** Mounts the only game of the page. `keys` gives its key codes by command. */
async function open(props) {
  let keys = {};
  function Keys() {
    keys = Object.fromEntries(useTetrisKeys().map(({ command, codes }) => [command, codes]));
    return null;
  }
  cleanup();
  const usual = { queue: ['T', 'L'], gravity: false, autoStart: true, children: <Keys /> };
  return { ...(await mount({ ...usual, ...props })), keys: () => keys };
}

async function rebindIn(props, ...changes) {
  const game = await open(props);
  await openSettings(game, 'Keys');
  for (const [place, code] of changes) bind(game, place, code);
  return game;
}

it('gives Hold and the half turn the keys that the classic game let go', async () => {
  await rebindIn({}, ['Left: ←', 'KeyA'], ['Turn back: Z', 'KeyC']);
  const game = await open(MODERN);
  expect(game.keys()).toMatchObject({ left: ['KeyA'], hold: ['KeyZ'], rotate180: ['ArrowLeft'] });
  tap('KeyZ', 'ArrowLeft');
  expect(game.state().piece).toMatchObject({ name: 'L', rotation: 2 });
});

it('gives a spare key where none was let go', async () => {
  await rebindIn({}, ['Add to Left', 'KeyC']);
  expect((await open(MODERN)).keys()).toMatchObject({
    left: ['ArrowLeft', 'KeyC'],
    hold: ['KeyQ'],
  });
});

it.each([
  [{ pause: ['KeyQ', 'Escape'] }, { pause: ['KeyQ'], end: ['Escape'] }],
  [{ pause: ['Escape'] }, { pause: ['KeyP'], end: ['Escape'] }],
  [{ boss: ['Escape'] }, { pause: ['KeyP'], end: ['End'] }],
])('leaves Quatris its Pause and End game with %j stored', async (keys, expected) => {
  storeSettings({ keys });
  expect((await open({ rules: 'quatris' })).keys()).toMatchObject(expected);
});

it('does not make Esc end the other games when Quatris gets a second key for that', async () => {
  storeSettings({ keys: { pause: ['KeyQ', 'Escape'] } });
  await rebindIn({ rules: 'quatris' }, ['Add to End game', 'KeyE']);
  expect((await open({})).keys()).toMatchObject({ pause: ['KeyQ', 'Escape'], end: ['KeyE'] });
});

it('leaves the other games the keys that Quatris does not let a player change', async () => {
  await rebindIn({ rules: 'quatris' }, ['Add to Drop', 'KeyE'], ['Pause: P', 'KeyQ']);
  expect((await open({})).keys()).toMatchObject({
    hardDrop: ['KeyE', 'Space'],
    pause: ['KeyQ', 'Escape'],
  });
});

it('leaves the other games a Left when Quatris keeps only its digit', async () => {
  const quatris = await rebindIn({ rules: 'quatris' });
  quatris.click('Left: ←');
  quatris.click('Remove');
  expect((await open({})).keys().left).toContain('Digit1');
});

it('leaves a command without a key if the player has taken the last one from it', async () => {
  const game = await rebindIn(MODERN, ['Add to Left', 'KeyC']);
  act(game.handle.closeScreen);
  expect(storedSettings().keys.hold).toEqual([]);
  expect((await open(MODERN)).keys().hold).toBeUndefined();
});

it('does the same for the buttons of a gamepad', async () => {
  storeSettings({ buttons: { rotateCw: [4], rotateCcw: [5] } });
  const game = await open(MODERN);
  (await plugIn()).hold('south');
  expect(game.state().hold.name).toBe('T');
});

it('leaves every command of every game a key, whatever is stored', async () => {
  const games = [MODERN, { rules: 'quatris' }, { keymap: { left: ['KeyQ'], boss: ['KeyE'] } }];
  const commands = ['left', 'rotateCw', 'rotateCcw', 'hardDrop', 'pause', 'hold', 'boss'];
  const letters = [...'ACVFPQEZYH'].map((letter) => `Key${letter}`);
  const codes = [...letters, 'Escape', 'Space', 'ArrowLeft', 'Enter', 'NumpadEnter'];
  const pairs = fc.uniqueArray(fc.tuple(fc.constantFrom(...commands), fc.constantFrom(...codes)), {
    selector: ([, code]) => code,
    minLength: 3,
  });

  async function holds(props, bound) {
    localStorage.clear();
    const usual = Object.keys((await open(props)).keys());
    const keys = {};
    for (const [command, code] of bound) keys[command] = [...(keys[command] ?? []), code];
    storeSettings({ keys });
    expect(Object.keys((await open(props)).keys())).toEqual(expect.arrayContaining(usual));
  }

  await fc.assert(fc.asyncProperty(fc.constantFrom(...games), pairs, holds), {
    seed: 5,
    numRuns: sweep(8, 25),
  });
}, 60_000);

it('gives no two keys of a row one name', async () => {
  const namesOf = (game, command) =>
    [...game.root.querySelectorAll(`[data-binding=${command}] :is(kbd, button)`)].map(
      ({ textContent }) => textContent,
    );
  const bossKeysIn = async (props) =>
    namesOf(await rebindIn({ rules: 'quatris', ...props }), 'boss');
  expect(await bossKeysIn({})).toEqual(['Enter', '+']);
  const boss = ['Enter', 'NumpadEnter'];
  expect(await bossKeysIn({ keymap: { boss } })).toEqual(['Enter', 'Num Enter', '+']);
  const keymap = { left: ['Digit4', 'Numpad4'], right: ['Numpad6'], hardDrop: ['Digit6'] };
  const game = await rebindIn({ keymap });
  expect(namesOf(game, 'left')).toEqual(['4', 'Num 4', '+']);
  // A list needs only one of a pair, but must tell a pair apart that does two things.
  const listed = (command) => game.root.querySelector(`li[data-command=${command}]`).textContent;
  expect(['left', 'right', 'hardDrop'].map(listed)).toEqual(['4Left', 'Num 6Right', '6Drop']);
});
