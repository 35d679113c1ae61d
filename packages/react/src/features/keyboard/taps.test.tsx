// Each press of a person's length acts once, on every device.
import { modernRules } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import { keyDown, keyUp, mount, settle, wait } from '../../testing/mount';
import { storeSettings } from '../../testing/settings';

const STEP = { seed: 1, queue: ['T', 'O', 'I'], gravity: false, autoStart: true };

const KEYS = { softDrop: 'ArrowDown', right: 'ArrowRight', rotateCw: 'KeyX' };
const BUTTONS = { softDrop: 'down', right: 'right', rotateCw: 'south' };

function holdKey(code, ms) {
  keyDown(code);
  wait(ms);
  keyUp(code);
}

const touchButton = (game, action) => game.root.querySelector(`button[data-command=${action}]`);

/** Each gives a function that holds an action down for some milliseconds. */
const DEVICES = {
  key: () => (action, ms) => holdKey(KEYS[action], ms),
  async pad() {
    const { hold } = await plugIn();
    return (action, ms) => hold(BUTTONS[action], ms);
  },
  finger: (game) => (action, ms) => {
    fireEvent.pointerDown(touchButton(game, action), { pointerId: 1 });
    wait(ms);
    fireEvent.pointerUp(touchButton(game, action), { pointerId: 1 });
  },
};

describe.each(Object.keys(DEVICES))('in step mode, a %s', (device) => {
  it.each([{}, { softDrop: 33 }, { softDrop: 0 }, { delay: 40, rate: 0 }])(
    'goes one cell for a tap, and on when held, with the handling %j',
    async (repeat) => {
      storeSettings({ repeat });
      const game = await mount({ ...STEP, rules: 'modern' });
      const hold = await DEVICES[device](game);
      const { x, y, landingY } = game.state().piece;
      for (const ms of [60, 130]) {
        for (const action of Object.keys(KEYS)) hold(action, ms);
      }
      wait(1000);
      expect(game.state().piece).toMatchObject({ x: x + 2, y: y + 2, rotation: 2 });
      hold('right', 500);
      hold('softDrop', 1000);
      expect(game.state().piece).toMatchObject({ x: 7, y: landingY - 1 });
    },
  );
});

describe('in step mode', () => {
  const FAST = { ...STEP, repeat: { softDrop: 33 } };

  it('a tap that locks a piece leaves the next one alone, however long it lasts', async () => {
    const game = await mount(FAST);
    while (game.state().piece.y < game.state().piece.landingY - 1) holdKey('ArrowDown', 80);
    holdKey('ArrowDown', 1000);
    expect(game.state().piece).toMatchObject({ name: 'O', y: 0 });
  });

  it('a tap waits as long as a slow player has set', async () => {
    const game = await mount({ ...STEP, repeat: { delay: 400, softDrop: 33 } });
    holdKey('ArrowDown', 350);
    expect(game.state().piece.y).toBe(1);
  });

  it('a direction held through the countdown takes one step, and then waits', async () => {
    storeSettings({ repeat: { delay: 40 } });
    const game = await mount({ ...STEP, countdown: true });
    keyDown('ArrowRight');
    while (game.state().countdown) await act(async () => wait(16));
    wait(100);
    expect(game.state().piece.x).toBe(4);
  });

  it('taps and holds are replayed exactly', async () => {
    const onGameOver = vi.fn();
    const game = await mount({ ...FAST, rules: 'modern', onGameOver });
    for (const ms of [80, 300, 130]) holdKey('ArrowDown', ms);
    act(game.handle.end);
    const { score, getReplay } = onGameOver.mock.lastCall[0];
    const { player } = openReplay(await getReplay());
    player.seek(Infinity);
    expect(score).toBeGreaterThan(3);
    expect(player.getState().score).toBe(score);
  });
});

it('under gravity, a soft drop with its own speed has no wait', async () => {
  const game = await mount({ ...STEP, gravity: true, repeat: { softDrop: 33 } });
  wait(16);
  holdKey('ArrowDown', 80);
  expect(game.state().piece.y).toBe(3);
});

describe('a press while the same command is still down acts:', () => {
  it('a second key', async () => {
    const game = await mount({ ...STEP, keymap: { left: ['ArrowLeft', 'KeyQ'] } });
    for (const code of ['KeyX', 'ArrowUp', 'ArrowLeft', 'KeyQ']) {
      keyDown(code);
      wait(40);
    }
    expect(game.state().piece).toMatchObject({ rotation: 2, x: 1 });
  });

  it('a button beside a key', async () => {
    const game = await mount(STEP);
    const { hold } = await plugIn();
    keyDown('KeyX');
    hold('south');
    expect(game.state().piece.rotation).toBe(2);
  });

  it('a second finger', async () => {
    const game = await mount(STEP);
    for (const pointerId of [1, 2])
      fireEvent.pointerDown(touchButton(game, 'rotateCw'), { pointerId });
    expect(game.state().piece.rotation).toBe(2);
  });
});

describe('buttons that go down in one frame', () => {
  async function pressTogether(buttons, ...names) {
    storeSettings({ buttons });
    const game = await mount({ ...STEP, rules: modernRules() });
    const { pad, set } = await plugIn();
    await settle();
    for (const name of names) set(name, true);
    return { game, pad };
  }

  it('move and turn the piece before they drop it', async () => {
    const { game } = await pressTogether({ hardDrop: [0], rotateCw: [1] }, 'south', 'east', 'left');
    wait(60);
    const floor = game.picture().trim().split('\n').slice(-3);
    expect(floor).toEqual(['...#......', '...##.....', '...#......']);
    expect(game.state().piece).toMatchObject({ name: 'O', rotation: 0 });
  });

  it('hold the piece before they turn the next', async () => {
    const { game } = await pressTogether({}, 'south', 4);
    wait(60);
    expect(game.state().piece).toMatchObject({ name: 'O', rotation: 1 });
  });

  it('take one step if a pad reports its D-pad as a stick too', async () => {
    const { game, pad } = await pressTogether({}, 'left');
    pad.axes[0] = -1;
    wait(60);
    expect(game.state().piece.x).toBe(2);
  });
});
