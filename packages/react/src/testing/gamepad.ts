import { fireEvent } from '@testing-library/react';
import { vi } from 'vitest';
import { settle, wait } from './mount';

/** By index in the standard mapping. */
const BUTTON = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftTrigger: 6,
  select: 8,
  start: 9,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Pass the `pads` of an earlier call to plug in one more. `changes` make it another model. */
export async function plugIn(pads = [null], changes = {}) {
  const pad = {
    index: pads.length,
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    ...changes,
  };
  pads.push(pad);
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  fireEvent(window, new Event('gamepadconnected'));
  await settle();
  function set(name, pressed) {
    pad.buttons[BUTTON[name] ?? name].pressed = pressed;
  }
  function hold(name, ms = 60) {
    set(name, true);
    wait(ms);
    set(name, false);
    wait(40);
  }
  function tilt(axis, value, ms = 60) {
    const rest = pad.axes[axis];
    pad.axes[axis] = value;
    wait(ms);
    pad.axes[axis] = rest;
    wait(40);
  }
  function unplug() {
    pads.pop();
    fireEvent(window, new Event('gamepaddisconnected'));
  }
  return { pad, pads, set, hold, tilt, unplug };
}
