import { createGame, modernRules } from '@minofall/engine';
import { createMatch } from '@minofall/engine/match';
import { Tetris, TetrisBoard, TetrisRoot, TetrisVersus } from '@minofall/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, startTransition, useRef, useState } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, mount, ONE_ROW, pass, settle, wait } from '../testing/mount';

describe('a root for each side of one match', () => {
  const Sides = ({ match, count = match.games.length, ...props }) => (
    <StrictMode>
      {match.games.slice(0, count).map((game, side) => (
        <TetrisRoot key={side} game={game} {...props}>
          <TetrisBoard />
        </TetrisRoot>
      ))}
    </StrictMode>
  );

  it.each([2, 5])('keeps real time with %i, and goes on when all but one unmount', (players) => {
    const match = createMatch({ players, seed: 1 });
    const { rerender } = render(<Sides match={match} />);
    wait(3000);
    expect(match.games.map((game) => game.getTime())).toEqual(Array(players).fill(3000));
    rerender(<Sides match={match} count={1} />);
    wait(1500);
    expect(match.games[1].getTime()).toBe(4500);
  });

  it('gives the result when the only side that has a root wins by itself', () => {
    const match = createMatch({ ...ONE_ROW, goal: { lines: 1 } });
    match.games[1].dispatch('left');
    render(<Sides match={match} count={1} countdown={false} />);
    wait(60_000);
    expect(match.getState()).toMatchObject({ status: 'over', winner: 0 });
  });

  it('is a draw when both roots drop the winning piece in one instant', async () => {
    const match = createMatch({ ...ONE_ROW, goal: { lines: 1 } });
    const roots = [];
    for (const game of match.games)
      roots.push(await mount({ game, countdown: false, autoFocus: false }));
    act(() => roots.forEach(({ handle }) => void handle.dispatch('hardDrop')));
    wait(20);
    expect(match.getState()).toMatchObject({ status: 'over', winner: null });
  });

  it('lets the bot play in each, in real time', async () => {
    const match = createMatch({ rules: modernRules(), seed: 1 });
    render(<Sides match={match} mode="auto" />);
    await settle();
    wait(10_000);
    for (const game of match.games) {
      expect(game.getTime()).toBe(10_000);
      expect(game.getStats().pieces).toBeGreaterThan(3);
    }
  });
});

it('a result, with its game, can be turned into JSON', async () => {
  const onGameOver = vi.fn();
  for (const game of [createGame(), createMatch().games[0]]) {
    act((await mount({ game, onGameOver })).handle.end);
    expect(JSON.parse(JSON.stringify(onGameOver.mock.lastCall[0])).reason).toBe('ended');
  }
});

it('two roots on one game keep real time too', () => {
  const game = createGame({ seed: 1 });
  render([<Tetris key="one" game={game} />, <Tetris key="other" game={game} />]);
  wait(2000);
  expect(game.getTime()).toBe(2000);
});

describe('the clock', () => {
  it('wakes for each fall, and not for each frame', async () => {
    const game = await mount({ rules: 'modern', autoStart: true });
    const { y } = game.state().piece;
    const frames = vi.spyOn(window, 'requestAnimationFrame');
    const timeouts = vi.spyOn(window, 'setTimeout');
    wait(5000);
    expect(game.state().piece.y).toBe(y + 5);
    expect(frames.mock.calls.length + timeouts.mock.calls.length).toBeLessThan(10);
  });

  it('wakes sooner for a key that repeats', async () => {
    const game = await mount({ rules: 'modern', autoStart: true, queue: ['T'] });
    wait(100);
    keyDown('ArrowLeft');
    wait(400);
    expect(game.state().piece.x).toBe(0);
  });

  it('gives the true time to a host that reads, moves or pauses the game while it sleeps', async () => {
    const own = createGame({ rules: modernRules(), seed: 1 });
    const times = [];
    own.onInput(({ time }) => times.push(time));
    await mount({ game: own });
    wait(300);
    expect(own.getTime()).toBe(300);
    wait(300);
    act(() => own.dispatch('hardDrop'));
    wait(300);
    act(own.pause);
    expect(times).toEqual([600, 900]);
  });

  it('shows each tenth of a second of a timed game', async () => {
    const game = await mount({ goal: { lines: 9 }, countdown: false, autoStart: true });
    const shown = [];
    const tenths = Array.from({ length: 35 }, (_, index) => `0:0${((index + 1) / 10).toFixed(1)}`);
    for (const _ of tenths) {
      wait(100);
      shown.push(game.getByRole('timer').textContent);
    }
    expect(shown).toEqual(tenths);
  });
});

describe('level', () => {
  it.each([
    ['classic', 7],
    ['console', 3],
    ['quatris', 0],
    ['modern', 15],
  ])('starts the %s game at %i', async (rules, level) => {
    const game = await mount({ rules, level, autoStart: true });
    expect(game.state().level).toBe(level);
  });

  it('works in a match', async () => {
    const game = await mount({ rules: 'modern', level: 4, opponent: 'human' }, TetrisVersus);
    expect(game.state().level).toBe(4);
  });

  it.each([
    [{ level: 11 }, /level must be 1 or .* 10, but got 11/],
    [{ rules: 'modern', level: '5' }, /level must be .*, but got "5"/],
    [{ level: 2, speed: 3 }, /speed must be left out beside level/],
    [{ rules: 'quatris', pieces: 'hard' }, /pieces must be left out beside the quatris rules/],
    [{ game: createGame(), level: 2 }, /level must be left out beside game/],
  ])('throws for what cannot work: %#', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Tetris {...props} />)).toThrow(message);
  });
});

describe('props that the same handler sets', () => {
  function Host({ when = (work) => work(), after = () => {}, method = 'restart', ...props }) {
    const [level, setLevel] = useState(1);
    const ref = useRef(null);
    function goFaster() {
      setLevel(level + 4);
      ref.current[method]();
      after(ref.current);
    }
    return (
      <>
        <button type="button" onClick={() => when(goFaster)}>
          Faster
        </button>
        <Tetris ref={ref} rules="modern" level={level} {...props} />
      </>
    );
  }

  async function click(element) {
    render(<StrictMode>{element}</StrictMode>);
    fireEvent.click(screen.getByText('Faster'));
    await pass(10);
  }

  const levelsOf = (onStart) => onStart.mock.calls.map(([game]) => game.getState().level);

  it.each([
    ['a click', (work) => work()],
    ['a timeout', (work) => setTimeout(work)],
    ['a promise', (work) => Promise.resolve().then(work)],
    ['a transition', startTransition],
  ])('apply to one new game, from %s', async (_, when) => {
    const onStart = vi.fn();
    await click(<Host autoStart when={when} onStart={onStart} />);
    expect(levelsOf(onStart)).toEqual([1, 5]);
  });

  it('apply to start, and the calls after it go to the new game', async () => {
    const onStart = vi.fn();
    const after = (handle) => {
      handle.dispatch('hardDrop');
      handle.pause();
    };
    await click(<Host method="start" after={after} onStart={onStart} />);
    const [[game]] = onStart.mock.calls;
    expect(game.getState()).toMatchObject({ level: 5, status: 'paused', piece: { id: 2 } });
  });

  it('do not hold a start up for as long as an action takes', async () => {
    const onStart = vi.fn();
    const when = (work) =>
      startTransition(() => new Promise((done) => setTimeout(done, 3000, work())));
    await click(<Host when={when} onStart={onStart} />);
    await pass(50);
    expect(onStart).toHaveBeenCalledOnce();
    await pass(3000);
  });

  it('a start is not lost, or left for later, when its root is hidden meanwhile', async () => {
    const game = await mount();
    act(() => {
      game.handle.restart();
      game.update({ isHidden: true });
    });
    game.update();
    wait(3000);
    expect([game.status(), game.handle.getTime()]).toEqual(['paused', 0]);
  });

  it("a bad call that waits behind a start leaves the host's page standing", async () => {
    const game = await mount();
    act(() => {
      game.handle.start();
      game.handle.dispatch('drop');
    });
    expect(() => vi.advanceTimersByTime(1)).toThrow('"drop"');
    expect([game.root.isConnected, game.status()]).toEqual([true, 'playing']);
  });

  it('a read just after a start sees the new game', async () => {
    const statuses = [];
    await click(<Host after={(handle) => statuses.push(handle.getState().status)} />);
    expect(statuses).toEqual(['playing']);
  });
});
