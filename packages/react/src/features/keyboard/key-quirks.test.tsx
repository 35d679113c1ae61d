// The events here are in the order, and have the flags, that each system gives them.
import { fireEvent } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { keyDown, mount, wait } from '../../testing/mount';
import { openSettings, storedSettings } from '../../testing/settings';

const play = (keymap) =>
  mount({ rules: 'modern', queue: ['T'], gravity: false, autoStart: true, keymap });

const keyUp = (code, init) => fireEvent.keyUp(document.activeElement, { code, ...init });

describe('two Shift keys on Windows, where only the last to come up is reported', () => {
  const down = (code) => keyDown(code, { key: 'Shift', shiftKey: true });
  const up = (code, shiftKey = false) => keyUp(code, { key: 'Shift', shiftKey });
  const SHIFTS = { rotateCw: ['ShiftLeft'], rotateCcw: ['ShiftRight'] };

  it('both act again afterwards', async () => {
    const game = await play(SHIFTS);
    for (const code of ['ShiftLeft', 'ShiftRight']) down(code);
    up('ShiftRight');
    down('ShiftLeft');
    expect(game.state().piece.rotation).toBe(1);
  });

  it('one acts again while the other stays down', async () => {
    const game = await play(SHIFTS);
    for (const code of ['ShiftRight', 'ShiftLeft', 'ShiftLeft']) down(code);
    expect(game.state().piece.rotation).toBe(1);
  });

  it.each([
    ['neither is left sliding the piece', false, 3],
    ['elsewhere, one that is still down goes on', true, 0],
  ])('%s', async (_, isOtherDown, x) => {
    const game = await play({ left: ['ShiftLeft'], right: ['ShiftRight'] });
    for (const code of ['ShiftLeft', 'ShiftRight']) down(code);
    up('ShiftRight', isOtherDown);
    wait(1000);
    expect(game.state().piece.x).toBe(x);
  });
});

describe('Caps Lock', () => {
  it.each([
    ['MacIntel', ['down', 'up', 'down'], 6],
    ['MacIntel', ['down', 'down'], 5],
    ['Win32', ['down', 'up'], 7],
  ])('on %s, with the events %j a second apart', async (platform, events, x) => {
    vi.spyOn(navigator, 'platform', 'get').mockReturnValue(platform);
    const game = await play({ right: ['CapsLock'] });
    for (const type of events) {
      (type === 'down' ? keyDown : keyUp)('CapsLock');
      wait(1000);
    }
    expect(game.state().piece.x).toBe(x);
  });
});

describe('AltGr on Windows, which a false Left Ctrl comes before', () => {
  beforeEach(() => void vi.spyOn(navigator, 'platform', 'get').mockReturnValue('Win32'));

  const BOTH = { ctrlKey: true, altKey: true };
  const ctrlDown = () => keyDown('ControlLeft', { key: 'Control', ctrlKey: true });

  function altGrDown() {
    ctrlDown();
    keyDown('AltRight', { key: 'AltGraph', ...BOTH });
    wait(80);
  }

  it('acts, and blocks no other key', async () => {
    const game = await play({ rotateCw: ['AltRight'] });
    altGrDown();
    keyDown('ArrowLeft', BOTH);
    expect(game.state().piece).toMatchObject({ rotation: 1, x: 2 });
  });

  it('is not taken for Left Ctrl, which still acts by itself', async () => {
    const game = await play({ rotateCw: ['ControlLeft'] });
    altGrDown();
    keyUp('ControlLeft');
    keyUp('AltRight');
    expect(game.state().piece.rotation).toBe(0);
    ctrlDown();
    wait(20);
    expect(game.state().piece.rotation).toBe(1);
  });

  it('is the key that gets bound', async () => {
    const game = await play();
    await openSettings(game);
    game.click('Left: ←');
    altGrDown();
    expect(storedSettings().keys).toEqual({ left: ['AltRight'] });
  });
});
