import { consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { act, screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, keyUp, mount, ONE_ROW, tap, wait } from '../../testing/mount';

const play = (props) => mount({ seed: 1, queue: ['T', 'O', 'I'], autoStart: true, ...props });

function keyList(game) {
  const rows = [...game.getByRole('list', { name: 'Keys' }).children];
  return rows.map((row) => [...row.children].map((part) => part.textContent).join(' '));
}

it.each([
  ['ArrowLeft', { x: 2 }],
  ['ArrowRight', { x: 4 }],
  ['ArrowDown', { y: 1 }],
  ['ArrowUp', { rotation: 1 }],
  ['KeyX', { rotation: 1 }],
  ['KeyZ', { rotation: 3 }],
  ['Space', { name: 'O' }],
])('%s works the piece', async (code, piece) => {
  const game = await play();
  tap(code);
  expect(game.state().piece).toMatchObject(piece);
});

it('lets a keymap replace the keys of a command', async () => {
  const game = await play({ keymap: { left: ['KeyA', 'KeyX'] } });
  expect(keyDown('ArrowLeft')).toBe(true);
  tap('KeyA', 'KeyX');
  expect(game.state().piece).toMatchObject({ x: 1, rotation: 0 });
  expect(keyList(game)).toEqual(expect.arrayContaining(['A X Left', '↑ Turn']));
});

describe('a modifier that is bound', () => {
  it.each([
    ['ControlLeft', 'Control', 'ctrlKey', 'Left Ctrl'],
    ['AltRight', 'Alt', 'altKey', 'Right Alt'],
    ['ShiftLeft', 'Shift', 'shiftKey', 'Left Shift'],
  ])('%s works, has a name, and blocks no other key', async (code, key, flag, name) => {
    const game = await play({ keymap: { rotateCw: [code] } });
    keyDown(code, { key, [flag]: true });
    const { x } = game.state().piece;
    keyDown('ArrowLeft', { [flag]: true });
    expect(game.state().piece).toMatchObject({ x: x - 1, rotation: 1 });
    expect(keyList(game)).toContain(`${name} Turn`);
  });

  it("leaves the other modifiers' shortcuts to the browser", async () => {
    const game = await play({ keymap: { rotateCw: ['ControlLeft'] } });
    expect(keyDown('ArrowLeft', { altKey: true })).toBe(true);
    expect(game.state().piece.x).toBe(3);
  });
});

describe('a keymap', () => {
  it.each([
    [{ left: ['KeyA', 'q'] }, /keymap\.left.*"q"/],
    [{ left: 'KeyA' }, /keymap.*lists of key codes/],
    [{ jump: ['KeyA'] }, /keymap.*jump/],
  ])('that cannot work throws: %j', async (keymap, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    await expect(play({ keymap })).rejects.toThrow(message);
  });
});

it('repeats at the delay and rate given, and ignores the repeat of the system', async () => {
  const game = await play({ repeat: { delay: 300, rate: 200 } });
  wait(16);
  keyDown('ArrowRight');
  for (let repeat = 0; repeat < 5; repeat++) keyDown('ArrowRight', { repeat: true });
  wait(280);
  expect(game.state().piece.x).toBe(4);
  wait(260);
  keyUp('ArrowRight');
  wait(400);
  expect(game.state().piece.x).toBe(6);
});

it('leaves a field inside the game its keys', async () => {
  const game = await play({ children: <input aria-label="Chat" /> });
  act(() => game.getByLabelText('Chat').focus());
  expect(keyDown('Space')).toBe(true);
  expect(game.state().piece.id).toBe(1);
});

describe('the key list', () => {
  it('follows what the rules offer', async () => {
    expect(keyList(await play({ rules: modernRules() }))).toContain('C Hold');
    const list = keyList(await play({ rules: consoleRules(), sound: false }));
    expect(list.join()).not.toMatch(/Hold|Turn back|Sound|Hint/);
  });

  it("puts a rule set's own keys first, and lets them win a clash", async () => {
    const game = await play({ rules: quatrisRules() });
    expect(keyList(game)).toEqual(expect.arrayContaining(['1 ← Left', 'P Pause']));
    tap('Slash');
    expect(keyList(within(game.getByRole('group', { name: 'Help' })))).toEqual(
      expect.arrayContaining(['End game Esc', 'Boss Enter']),
    );
  });

  it('keeps to the few that matter', async () => {
    expect(keyList(await play())).toEqual([
      '← Left',
      '→ Right',
      '↑ X Turn',
      'Space Drop',
      'P Esc Pause',
      '/ F1 Help',
    ]);
  });
});

describe('keys still mashed as a game ends', () => {
  it('do nothing, until the player has let go', async () => {
    const game = await play();
    act(game.handle.end);
    for (let mash = 0; mash < 10; mash++) {
      wait(200);
      expect([keyDown('Space'), keyDown('ArrowDown')]).toEqual([false, false]);
    }
    expect(game.status()).toBe('over');
    wait(800);
    expect(keyDown('ArrowDown')).toBe(true);
  });

  it('stay out of the name, which may still begin with a game key', async () => {
    const game = await play(ONE_ROW);
    tap('Space', 'KeyX');
    act(game.handle.end);
    expect(document.activeElement).toBe(game.getByRole('textbox'));
    expect([keyDown('KeyX'), keyDown('KeyZ'), keyDown('KeyX')]).toEqual([false, true, true]);
  });

  it('let a name begin with the last key of the game, half a second later', async () => {
    const game = await play(ONE_ROW);
    tap('Space', 'KeyZ');
    act(game.handle.end);
    wait(500);
    expect(keyDown('KeyZ')).toBe(true);
  });
});

describe('the boss key', () => {
  it('freezes the game behind a prompt, and the key that resumes does not act', async () => {
    const game = await play({ rules: quatrisRules() });
    const before = game.picture();
    tap('Enter');
    game.getByText('A>');
    wait(5000);
    keyDown('Tab');
    keyDown('KeyL', { ctrlKey: true });
    expect(game.status()).toBe('paused');
    keyDown('Digit1');
    keyDown('Digit1', { repeat: true });
    wait(300);
    expect(game.queryByText('A>')).toBeNull();
    expect([game.status(), game.picture()]).toEqual(['playing', before]);
  });

  it('stays paused afterwards if the host paused meanwhile', async () => {
    const game = await play({ rules: quatrisRules() });
    tap('Enter');
    act(game.handle.pause);
    tap('KeyA');
    expect([game.status(), game.queryByText('A>')]).toEqual(['paused', null]);
  });

  it('goes back on Esc too, with the game kept', async () => {
    const game = await play({ ...ONE_ROW, keymap: { boss: ['KeyQ'] } });
    tap('Space', 'KeyQ', 'Escape');
    expect(game.state()).toMatchObject({ status: 'playing', lines: 1 });
  });

  it.each([
    ['the pause screen', ['KeyP']],
    ['the help', ['F1']],
    ['the pause screen after the help', ['KeyP', 'ArrowDown', 'F1', 'Escape']],
  ])('hides Quatris by Enter on %s', async (_, keys) => {
    const game = await play({ rules: quatrisRules() });
    tap(...keys);
    expect(keyDown('Enter')).toBe(false);
    game.getByText('A>');
    tap('KeyA');
    expect(game.status()).toBe('paused');
  });

  it('leaves Enter to a button that the player has just gone to', async () => {
    const game = await play({ rules: quatrisRules() });
    tap('KeyP', 'ArrowDown');
    expect([keyDown('Enter'), game.queryByText('A>')]).toEqual([true, null]);
  });

  it.each([
    ['start', () => {}],
    ['scores', (game) => game.click('High scores')],
    ['help', (game) => game.click('Help')],
    ['result', (game) => [act(game.handle.start), act(game.handle.end)]],
  ])('works on the %s screen, and goes back to it', async (name, show) => {
    const game = await mount({ keymap: { boss: ['KeyQ'] } });
    show(game);
    tap('KeyQ');
    game.getByText('A>');
    tap('KeyA');
    expect(game.queryByText('A>')).toBeNull();
    expect(game.root.querySelector('[data-screen]').dataset.screen).toBe(name);
  });

  it('over the whole window gives way to a key wherever focus has gone', async () => {
    const game = await play({ rules: quatrisRules(), bossCovers: 'window' });
    tap('Enter');
    act(() => document.activeElement.blur());
    tap('KeyA');
    expect(screen.queryByText('A>')).toBeNull();
    expect(game.root.contains(document.activeElement)).toBe(true);
  });

  it('returns to the pause screen if that is where it was', async () => {
    const game = await play({ keymap: { boss: ['KeyQ'] } });
    tap('KeyP', 'KeyQ');
    expect(game.queryByRole('button', { name: 'End game' })).toBeNull();
    tap('KeyA');
    game.getByRole('button', { name: 'End game' });
  });
});

it("lets the host's own key handler see a key that the game took", async () => {
  const taken = [];
  await play({ onKeyDown: (event) => taken.push(event.defaultPrevented) });
  tap('ArrowLeft', 'KeyQ');
  expect(taken).toEqual([true, false]);
});

it('switches sound and the player on the start screen too', async () => {
  const game = await mount();
  tap('KeyB', 'KeyM', 'Enter');
  game.getByRole('button', { name: 'Sound', pressed: true });
  expect(game.root.dataset.mode).toBe('auto');
});

it('lets a held Enter press no second button', async () => {
  const game = await play();
  act(game.handle.end);
  expect(keyDown('Enter', { repeat: true })).toBe(false);
});
