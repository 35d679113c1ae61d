import { modernRules, quatrisRules } from '@minofall/engine';
import { act, cleanup, fireEvent } from '@testing-library/react';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { plugIn } from '../../testing/gamepad';
import { keyDown, mount, settle, tap, wait } from '../../testing/mount';
import { bind, openSettings, storedSettings, storeSettings } from '../../testing/settings';

async function inSettings(props = {}, tab = 'Keys') {
  const game = await mount({ queue: ['T', 'O'], gravity: false, autoStart: true, ...props });
  await openSettings(game, tab);
  return game;
}

function pieceAfter(game, ...codes) {
  act(game.handle.resume);
  wait(200);
  tap(...codes);
  return game.state().piece;
}

const message = (game) => game.root.querySelector('.minofall-message').textContent;

/** The names of the keys or buttons in a row of the list. */
function shownFor(game, command) {
  const places = game.root.querySelectorAll(`[data-binding=${command}] :is(button, kbd)`);
  return [...places].map((place) => place.textContent).filter((name) => name !== '+');
}

describe('a key', () => {
  it('takes the place of the one that was clicked, at once', async () => {
    const game = await inSettings();
    bind(game, 'Left: ←', 'KeyQ');
    expect(message(game)).toBe('Q is now Left.');
    expect(document.activeElement).toBe(game.getByRole('button', { name: 'Left: Q' }));
    expect(pieceAfter(game, 'KeyQ', 'ArrowLeft').x).toBe(2);
    expect(storedSettings().keys).toEqual({ left: ['KeyQ'] });
  });

  it('can be added, and removed', async () => {
    const game = await inSettings();
    bind(game, 'Add to Left', 'KeyQ');
    game.click('Turn: X');
    game.click('Remove');
    expect(pieceAfter(game, 'KeyQ', 'ArrowLeft', 'KeyX')).toMatchObject({ x: 1, rotation: 0 });
  });

  it.each([
    ['ShiftLeft', 'Left Shift'],
    ['ControlRight', 'Right Ctrl'],
    ['AltLeft', 'Left Alt'],
    ['Enter', 'Enter'],
    ['CapsLock', 'Caps Lock'],
  ])('can be %s', async (code, name) => {
    const game = await inSettings();
    bind(game, 'Left: ←', code);
    expect(shownFor(game, 'left')).toEqual([name]);
    expect(pieceAfter(game, code).x).toBe(2);
  });

  it('is taken from a command that has another', async () => {
    const game = await inSettings();
    bind(game, 'Left: ←', 'KeyX');
    expect(message(game)).toBe('X is now Left, and no longer Turn.');
    expect(shownFor(game, 'rotateCw')).toEqual(['↑']);
  });

  it('is swapped with a command that would have none', async () => {
    const game = await inSettings();
    bind(game, 'Left: ←', 'ArrowRight');
    expect(message(game)).toBe('→ is now Left, and no longer Right. ← is now Right.');
    expect(pieceAfter(game, 'ArrowLeft').x).toBe(4);
  });

  it('that leaves a command with none says so', async () => {
    const game = await inSettings();
    bind(game, 'Add to Left', 'Space');
    expect(message(game)).toBe('Space is now Left, and no longer Drop. Nothing is set for Drop.');
    expect(shownFor(game, 'hardDrop')).toEqual([]);
  });

  it('is not changed by Esc, Tab, Cancel or a key with no code', async () => {
    const game = await inSettings();
    bind(game, 'Left: ←', 'Escape');
    game.click('Left: ←');
    expect(keyDown('Tab')).toBe(true);
    tap('Unidentified');
    expect(message(game)).toBe('That key cannot be used.');
    game.click('Cancel');
    expect([shownFor(game, 'left'), storedSettings()]).toEqual([['←'], null]);
  });

  it('of the rule set stays with its game', async () => {
    const quatris = await inSettings({ rules: quatrisRules(), queue: undefined });
    bind(quatris, 'Left: ←', 'KeyQ');
    expect(shownFor(quatris, 'left')).toEqual(['1', 'Q']);
    expect(storedSettings().keys).toEqual({ left: ['KeyQ'] });
  });

  it("replaces the host's, but cannot bring back a command that the host unbound", async () => {
    storeSettings({ keys: { left: ['KeyQ'], hardDrop: ['KeyW'] } });
    const game = await inSettings({ keymap: { left: ['KeyA'], hardDrop: [] } });
    expect(game.root.querySelector('[data-binding=hardDrop]')).toBeNull();
    expect(pieceAfter(game, 'KeyA', 'KeyQ', 'KeyW')).toMatchObject({ name: 'T', x: 2 });
  });
});

it('has presets, and a reset', async () => {
  const game = await inSettings({ rules: modernRules({ halfTurn: true }) });
  game.getByRole('button', { name: 'Arrows', pressed: true });
  game.click('WASD');
  game.getByRole('button', { name: 'WASD', pressed: true });
  expect(pieceAfter(game, 'KeyA', 'ArrowUp')).toMatchObject({ x: 2, rotation: 2 });
  await openSettings(game, 'Keys');
  game.click('Reset');
  expect(pieceAfter(game, 'KeyA', 'ArrowRight')).toMatchObject({ x: 3, rotation: 0 });
  expect(storedSettings().keys).toBeUndefined();
});

it('gives each key one command, whatever is bound, and shows the same after a reload', async () => {
  const codes = ['KeyA', 'KeyX', 'KeyZ', 'KeyC', 'Space', 'ArrowLeft', 'ArrowUp', 'ShiftLeft'];
  const change = fc.tuple(fc.nat(20), fc.constantFrom(...codes));
  const places = (game) => [...game.root.querySelectorAll('[data-binding] button')];
  const labelsOf = (game) => places(game).map((place) => place.getAttribute('aria-label'));

  async function holds(changes) {
    const game = await inSettings({ rules: 'modern' });
    for (const [index, code] of changes) {
      const place = places(game)[index];
      const row = place.closest('li').dataset.binding;
      fireEvent.click(place);
      tap(code);
      const [name] = message(game).split(' is now ');
      expect(shownFor(game, row)).toContain(name);
    }
    const keys = places(game).flatMap(({ textContent }) =>
      textContent === '+' ? [] : textContent,
    );
    expect(keys).toEqual([...new Set(keys)]);
    const before = labelsOf(game);
    cleanup();
    expect(labelsOf(await inSettings({ rules: 'modern' }))).toEqual(before);
    cleanup();
    localStorage.clear();
  }

  await fc.assert(fc.asyncProperty(fc.array(change, { maxLength: 8 }), holds), {
    seed: 14,
    numRuns: sweep(4, 15),
  });
}, 60_000);

describe('a gamepad alone', () => {
  const focusedName = () =>
    document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent;

  async function openByPad() {
    const game = await mount({ queue: ['T', 'O'], gravity: false, autoStart: true });
    const { hold } = await plugIn();
    for (const button of ['start', 'down', 'south']) hold(button);
    await settle();
    return { game, press: (...buttons) => buttons.forEach((button) => void hold(button)) };
  }

  it('rebinds one of its buttons, and plays with it', async () => {
    const { game, press } = await openByPad();
    press('right', 'right', 'down');
    expect(focusedName()).toBe('Left: ←');
    press('south', 'west');
    expect(message(game)).toBe('X is now Left.');
    press('east', 'start', 'west', 'left');
    expect(game.state()).toMatchObject({ status: 'playing', piece: { x: 2 } });
  });

  it('changes the handling', async () => {
    const { press } = await openByPad();
    press('right', 'down', 'left');
    expect(storedSettings().repeat).toEqual({ delay: 165 });
  });

  it('still works the screens when its buttons are all taken', async () => {
    storeSettings({ buttons: { hardDrop: [0, 1, 12, 13, 14, 15] } });
    const { game, press } = await openByPad();
    game.getByRole('tablist');
    press('east');
    expect(focusedName()).toBe('Settings');
  });
});
