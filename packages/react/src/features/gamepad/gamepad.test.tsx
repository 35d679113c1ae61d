import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import { mount, settle, tap, wait } from '../../testing/mount';

it('plays the focused game alone', async () => {
  const other = await mount({ queue: ['T'], gravity: false, autoStart: true, autoFocus: false });
  const game = await mount({ queue: ['T', 'O'] });
  const { hold } = await plugIn();
  hold('start');
  hold('left', 400);
  hold('south');
  expect(game.state().piece).toMatchObject({ x: 1, rotation: 1 });
  hold('up', 1000);
  expect(game.state().piece.name).toBe('O');
  expect(other.state().piece).toMatchObject({ x: 3, y: 0, rotation: 0 });
});

it('works the start screen', async () => {
  const game = await mount();
  const { hold } = await plugIn();
  act(() => game.getByRole('radio', { name: 'Easy' }).focus());
  for (const name of ['down', 'south', 'down', 'right', 'right', 'start']) hold(name);
  expect(game.state()).toMatchObject({
    status: 'playing',
    rules: { options: { pieces: 'hard', speed: 3 } },
  });
});

it('pauses when it is unplugged, holds nothing, and works again when it is back', async () => {
  const game = await mount({ queue: ['T'], autoStart: true });
  const { pad, unplug } = await plugIn();
  pad.axes[0] = 1;
  wait(40);
  unplug();
  wait(200);
  expect([game.status(), vi.getTimerCount()]).toEqual(['paused', 0]);
  (await plugIn()).hold('start');
  wait(500);
  expect(game.state()).toMatchObject({ status: 'playing', piece: { x: 4 } });
});

it('undoes with the left trigger, which behind the boss screen only resumes', async () => {
  const game = await mount({
    undo: true,
    autoStart: true,
    highScores: false,
    keymap: { boss: ['KeyQ'] },
  });
  const { hold } = await plugIn();
  hold('up');
  tap('KeyQ');
  hold('leftTrigger');
  expect(game.state()).toMatchObject({ status: 'playing', canUndo: true });
  hold('leftTrigger');
  expect(game.state()).toMatchObject({ canUndo: false, canRedo: true });
});

it.each([
  [true, 'auto'],
  [false, 'manual'],
])('reaches the bot only where there is one: %s', async (bot, mode) => {
  const game = await mount({ bot, autoStart: true, highScores: false });
  (await plugIn()).hold('select');
  await settle();
  expect(game.state().mode).toBe(mode);
});

it("works the controls of a host's screen, and starts no game over it", async () => {
  const onClick = vi.fn();
  const start = (
    <>
      <a href="#terms">Terms</a>
      <button type="button" onClick={onClick}>
        Join
      </button>
    </>
  );
  const game = await mount({ screens: { start } });
  const { hold } = await plugIn();
  act(game.handle.focus);
  for (const button of ['south', 'start', 'down', 'south']) hold(button);
  expect([game.status(), onClick.mock.calls.length]).toEqual(['ready', 1]);
});

describe('a diagonal on the D-pad', () => {
  const play = () => mount({ queue: ['T', 'O'], gravity: false, autoStart: true });

  it.each([
    ['left', 'up', 0],
    ['up', 'left', 0],
    ['up', 'right', 16],
    ['right', 'up', 300],
  ])('drops nothing: %s, then %s after %i ms', async (first, second, gap) => {
    const game = await play();
    const { set } = await plugIn();
    wait(200);
    set(first, true);
    wait(gap);
    set(second, true);
    wait(100);
    set(first === 'up' ? second : first, false);
    wait(100);
    expect(game.state().piece.name).toBe('T');
    expect(game.state().piece.x).not.toBe(3);
  });

  it('still lets the quickest tap of up drop the piece', async () => {
    const game = await play();
    const { hold } = await plugIn();
    wait(200);
    hold('up', 16);
    expect(game.state().piece.name).toBe('O');
  });
});

it('restarts when the right stick is held in, and not when it is clicked', async () => {
  const onStart = vi.fn();
  await mount({ autoStart: true, onStart });
  const { hold } = await plugIn();
  hold('rightStick', 300);
  expect(onStart).toHaveBeenCalledTimes(1);
  hold('rightStick', 2000);
  expect(onStart).toHaveBeenCalledTimes(2);
});

it('slides a piece whose direction was held into the start', async () => {
  const game = await mount({ queue: ['T'], gravity: false });
  const { pad, hold } = await plugIn();
  pad.axes[0] = 1;
  hold('start');
  await settle();
  wait(500);
  expect(game.state().piece.x).toBe(7);
});
