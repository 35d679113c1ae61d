// Gamepads for which the browser knows no standard mapping.
import { act, cleanup } from '@testing-library/react';
import { expect, it } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import { mount, wait } from '../../testing/mount';
import { openSettings, storeSettings } from '../../testing/settings';

const STILL = { rules: 'modern', queue: ['T', 'O', 'I'], gravity: false, autoStart: true };
/** The row in which the T starts. */
const TOP = -1;
const HAT_AT_REST = 9 / 7;

function plugInUnmapped(axes = {}, pads = [null]) {
  return plugIn(pads, {
    mapping: '',
    axes: Object.assign(Array(10).fill(0), axes),
    buttons: Array.from({ length: 24 }, () => ({ pressed: false })),
  });
}

const message = (game) => game.root.querySelector('.minofall-message').textContent;

it.each([
  ['a button', (pad) => pad.hold(2), 'Button 3'],
  ['a button past the standard ones', (pad) => pad.hold(20), 'Button 21'],
  ['a D-pad that is the first axes', (pad) => pad.tilt(1, -1), 'Axis 2−'],
  ['a D-pad that is other axes', (pad) => pad.tilt(4, 1), 'Axis 5+'],
  ['a trigger that rests at one end', (pad) => pad.tilt(5, 1), 'Axis 6+'],
])('binds %s, and plays with it after a reload', async (_, press, name) => {
  const first = await mount(STILL);
  await openSettings(first, 'Gamepad');
  const pad = await plugInUnmapped({ 5: -1, 9: HAT_AT_REST });
  expect(first.queryByText(/to connect it/)).toBeNull();
  first.click('Add to Drop');
  wait(100);
  press(pad);
  expect(message(first)).toBe(`${name} is now Drop.`);
  cleanup();
  const game = await mount(STILL);
  wait(200);
  press(pad);
  expect(game.state().piece.name).toBe('O');
});

it.each([
  ['the first axes', {}, [0, -1], [1, 1]],
  ['axes 6 and 7', {}, [6, -1], [7, 1]],
  ['a hat', { 9: HAT_AT_REST }, [9, 5 / 7], [9, 1 / 7]],
])('starts and steers unbound, with a D-pad that is %s', async (_, rest, left, down) => {
  const game = await mount({ ...STILL, autoStart: false });
  const { hold, tilt } = await plugInUnmapped(rest);
  hold(9);
  tilt(...left);
  tilt(...down);
  hold(0);
  expect(game.state().piece).toMatchObject({ name: 'T', x: 2, y: TOP + 1, rotation: 1 });
});

it('drops nothing on a diagonal of a hat, or of two axes', async () => {
  storeSettings({ buttons: { hardDrop: [12, 302] } });
  const game = await mount(STILL);
  const { pad, tilt } = await plugInUnmapped({ 9: HAT_AT_REST });
  tilt(9, -5 / 7);
  pad.axes[0] = 1;
  tilt(1, -1);
  expect(game.state().piece).toMatchObject({ name: 'T', x: 5 });
});

it('takes no input from a device whose axes rest off centre', async () => {
  const game = await mount(STILL);
  await plugInUnmapped({ 0: -1, 1: 1, 6: 1, 7: -1, 9: -1 });
  wait(1000);
  expect(game.state().piece).toMatchObject({ name: 'T', x: 3, y: TOP });
});

it('leaves the buttons of a standard pad their meaning', async () => {
  storeSettings({ buttons: { left: [2] } });
  const game = await mount(STILL);
  const standard = await plugIn();
  const unmapped = await plugInUnmapped({}, standard.pads);
  await openSettings(game, 'Gamepad');
  game.click('Add to Turn');
  unmapped.hold(2);
  act(game.handle.resume);
  standard.hold('west');
  unmapped.hold(2);
  expect(game.state().piece).toMatchObject({ x: 2, rotation: 1 });
});
