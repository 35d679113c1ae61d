import { classicRules, createGame, modernRules } from '@minofall/engine';
import { Tetris } from '@minofall/react';
import { act, fireEvent, render } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { mount, ONE_ROW, tap, wait } from '../testing/mount';

describe('the start screen', () => {
  it('starts the game that the player picked', async () => {
    const game = await mount();
    expect(game.status()).toBe('ready');
    fireEvent.click(game.getByRole('radio', { name: 'Hard' }));
    fireEvent.change(game.getByRole('slider', { name: 'Speed' }), { target: { value: 3 } });
    fireEvent.click(game.getByRole('checkbox', { name: 'Rising speed' }));
    game.click('Start');
    expect(game.status()).toBe('playing');
    expect(game.state().rules.options).toMatchObject({
      pieces: 'hard',
      speed: 4,
      risingSpeed: true,
    });
    expect(document.activeElement).toBe(game.root);
  });

  it('takes its starting values from the props', async () => {
    const game = await mount({ pieces: 'hard', speed: 7, risingSpeed: true });
    expect(game.getByRole('radio', { name: 'Hard' }).checked).toBe(true);
    expect(game.getByRole('slider').getAttribute('aria-valuetext')).toBe('7');
    expect(game.getByRole('checkbox').checked).toBe(true);
  });

  it('offers no choices without the menu', async () => {
    const game = await mount({ menu: false });
    expect(game.root.querySelector('input')).toBeNull();
    tap('Enter');
    expect(game.status()).toBe('playing');
  });

  it('keeps the picks through a restart and a return to the menu', async () => {
    const game = await mount();
    fireEvent.click(game.getByRole('radio', { name: 'Hard' }));
    game.click('Start');
    act(game.handle.restart);
    expect(game.state().rules.options.pieces).toBe('hard');
    act(game.handle.end);
    game.click('Menu');
    expect(game.getByRole('radio', { name: 'Hard' }).checked).toBe(true);
  });

  it("stays out of the host's form", () => {
    const { container } = render(
      <form>
        <Tetris />
      </form>,
    );
    expect([...new FormData(container.querySelector('form'))]).toEqual([]);
  });
});

describe('under StrictMode', () => {
  it('counts one row once, and calls each callback once', async () => {
    const callbacks = {
      onStart: vi.fn(),
      onLineClear: vi.fn(),
      onGameOver: vi.fn(),
      onEvent: vi.fn(),
    };
    const game = await mount({ ...ONE_ROW, speed: 3, autoStart: true, ...callbacks });
    tap('Space');
    act(game.handle.end);
    expect(game.state()).toMatchObject({ lines: 1, score: 3 });
    expect(callbacks.onStart).toHaveBeenCalledOnce();
    expect(callbacks.onLineClear).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ count: 1, points: 3 }),
    );
    expect(callbacks.onGameOver).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ score: 3, reason: 'ended', assisted: false }),
    );
    expect(callbacks.onEvent.mock.calls.map(([event]) => event.type)).toEqual([
      'hardDrop',
      'lock',
      'lineClear',
      'spawn',
      'gameOver',
    ]);
  });

  it('falls at the usual speed', async () => {
    const game = await mount({ autoStart: true });
    wait(5100);
    expect(game.state().piece.y).toBe(5);
  });
});

describe('props', () => {
  it('never restart play when they are new objects, and the newest callback is called', async () => {
    const game = await mount({ ...ONE_ROW, autoStart: true });
    const calls = [];
    for (let frame = 1; frame <= 70; frame++) {
      game.update({
        rules: classicRules(),
        board: [...ONE_ROW.board],
        labels: { score: `Score ${frame}` },
        keymap: { hardDrop: ['KeyD'] },
        onLineClear: () => calls.push(frame),
      });
      wait(16);
    }
    expect(game.state().piece).toMatchObject({ id: 1, y: 1 });
    game.getByText('Score 70');
    tap('KeyD');
    expect(calls).toEqual([70]);
  });

  it('that define a game wait for the next one', async () => {
    const game = await mount({ autoStart: true });
    game.update({ speed: 9 });
    expect(game.state().level).toBe(1);
    act(game.handle.restart);
    expect(game.state().level).toBe(9);
  });

  it('reach the element when they are not options', async () => {
    const { root } = await mount({
      id: 'game',
      className: 'wide',
      'aria-label': 'Puzzle',
      seed: 3,
    });
    expect(root.matches('#game.wide.minofall[aria-label=Puzzle]:not([seed])')).toBe(true);
  });

  it.each([
    [{ speed: 11 }, /speed.*1.*10.*11/],
    [{ pieces: 'huge' }, /pieces.*huge/],
    [{ queue: ['Q'] }, /queue.*Q/],
    [{ theme: 'pink' }, /theme.*terminal.*pink/],
    [{ mode: 'bot' }, /mode.*auto.*bot/],
    [{ rules: modernRules(), speed: 2 }, /speed/],
    [{ rules: modernRules }, /rules/],
    [{ rules: 'modern', speed: 2 }, /speed must be left out beside the modern rules; level/],
    [{ game: {} }, /game.*createGame/],
  ])('throw at once when bad: %j', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Tetris {...props} />)).toThrow(message);
  });
});

describe('pausing', () => {
  it('only asks a host that controls it', async () => {
    const onPausedChange = vi.fn();
    const game = await mount({ autoStart: true, paused: false, onPausedChange });
    tap('KeyP');
    expect(onPausedChange).toHaveBeenLastCalledWith(true);
    expect(game.status()).toBe('playing');
    game.update({ paused: true });
    tap('KeyP');
    expect(onPausedChange).toHaveBeenLastCalledWith(false);
    expect(game.status()).toBe('paused');
    game.update({ paused: false });
    expect(game.status()).toBe('playing');
  });

  it('holds a game that starts while `paused` is set', async () => {
    const game = await mount({ autoStart: true, paused: true });
    wait(3000);
    tap('KeyP');
    expect(game.state()).toMatchObject({ status: 'paused', piece: { y: 0 } });
  });

  it('moves focus to the resume button and back', async () => {
    const game = await mount({ autoStart: true });
    tap('Escape');
    expect(document.activeElement.textContent).toBe('Resume');
    tap('Escape');
    expect(document.activeElement).toBe(game.root);
    expect(game.status()).toBe('playing');
  });
});

it('plays a game that the host made, and leaves it alone after unmounting', async () => {
  const own = createGame(ONE_ROW);
  const onLineClear = vi.fn();
  const game = await mount({ game: own, onLineClear });
  tap('ArrowDown');
  act(() => own.dispatch('hardDrop'));
  expect(game.root.querySelector('[data-stat=lines]').textContent).toBe('1');
  game.unmount();
  wait(5000);
  expect(own.getTime()).toBe(0);
  expect(onLineClear).toHaveBeenCalledOnce();
});

it('reports a game that is over before it begins', async () => {
  const onGameOver = vi.fn();
  const game = await mount({ board: Array(20).fill('.#########'), autoStart: true, onGameOver });
  expect(game.status()).toBe('over');
  expect(onGameOver).toHaveBeenCalledOnce();
});

it('tells a host that holds the pause to let go when the game is quit', async () => {
  const onPausedChange = vi.fn();
  const game = await mount({ autoStart: true, paused: true, onPausedChange });
  act(game.handle.quit);
  expect([game.status(), onPausedChange.mock.calls]).toEqual(['ready', [[false]]]);
});
