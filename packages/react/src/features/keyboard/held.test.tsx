import { createGame } from '@minofall/engine';
import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, keyUp, mount, settle, tap, wait } from '../../testing/mount';

const STILL = { seed: 1, queue: ['T', 'T', 'T'], gravity: false, highScores: false };
const RIGHT_WALL = 7;

async function columnAfter(game, ms) {
  await settle();
  wait(ms);
  return game.state().piece.x;
}

describe('a direction that is held', () => {
  it.each([
    ['a start', {}, [], (game) => game.click('Start')],
    ['a countdown', { countdown: true }, [], (game) => game.click('Start')],
    ['a restart', { autoStart: true }, [], (game) => act(game.handle.restart)],
    ['a resume', { autoStart: true }, ['KeyP'], () => tap('KeyP')],
    ['an undo', { autoStart: true, undo: true }, ['Space'], () => tap('KeyU')],
  ])('into %s acts', async (_, props, before, begin) => {
    const game = await mount({ ...STILL, ...props });
    tap(...before);
    keyDown('ArrowRight');
    begin(game);
    expect(await columnAfter(game, 4000)).toBe(RIGHT_WALL);
  });

  it('moves one column, and then waits for its delay', async () => {
    const game = await mount({ ...STILL, autoStart: true, undo: true });
    tap('Space');
    keyDown('ArrowRight');
    tap('KeyU');
    expect(await columnAfter(game, 100)).toBe(4);
  });

  it('and let go during a pause does not', async () => {
    const game = await mount({ ...STILL, autoStart: true });
    keyDown('ArrowRight');
    tap('KeyP');
    keyUp('ArrowRight');
    tap('KeyP');
    expect(await columnAfter(game, 1000)).toBe(4);
  });

  it('from before the game had focus acts at its first repeat', async () => {
    const game = await mount({ ...STILL, autoStart: true });
    keyDown('ArrowRight', { repeat: true });
    expect(await columnAfter(game, 1000)).toBe(RIGHT_WALL);
  });
});

describe('the restart key', () => {
  async function play(props = {}) {
    const onStart = vi.fn();
    const game = await mount({ ...STILL, autoStart: true, onStart, ...props });
    onStart.mockClear();
    return { ...game, restarts: () => onStart.mock.calls.length };
  }

  it('does nothing for taps, however many', async () => {
    const game = await play();
    for (let slip = 0; slip < 5; slip++) {
      keyDown('KeyR');
      wait(400);
      game.getAllByText('Keep holding to restart.');
      keyUp('KeyR');
    }
    wait(2000);
    expect([game.restarts(), game.queryByText('Keep holding to restart.')]).toEqual([0, null]);
  });

  it.each([
    ['in play', () => {}],
    ['in a pause', (game) => act(game.handle.pause)],
    ['on the result', (game) => act(game.handle.end)],
  ])('restarts once when it is held %s', async (_, prepare) => {
    const game = await play();
    prepare(game);
    keyDown('KeyR');
    for (let repeat = 0; repeat < 10; repeat++) {
      wait(300);
      keyDown('KeyR', { repeat: true });
    }
    expect([game.restarts(), game.status()]).toEqual([1, 'playing']);
  });

  it('is left to the browser with Ctrl', async () => {
    const game = await play();
    expect(keyDown('KeyR', { ctrlKey: true })).toBe(true);
    wait(2000);
    expect(game.restarts()).toBe(0);
  });

  it.each([
    [
      "a game of the host's",
      { game: createGame({ seed: 1 }), seed: undefined, queue: undefined, gravity: undefined },
    ],
    ['a host that unbinds it', { keymap: { restart: [] } }],
  ])('is not offered for %s', async (_, props) => {
    const game = await play(props);
    keyDown('KeyR');
    wait(2000);
    tap('KeyP');
    expect([game.restarts(), game.queryByRole('button', { name: 'Restart' })]).toEqual([0, null]);
  });

  it("starts nothing over a host's result", async () => {
    const game = await play({ screens: { result: <p>One try a day</p> } });
    act(game.handle.end);
    keyDown('KeyR');
    wait(2000);
    expect(game.restarts()).toBe(0);
  });
});
