// What React may do to a game: hide it, run its effects again, and hydrate its parts late.
import { createGame, modernRules, quatrisRules } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import * as Minofall from '@minofall/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Activity, Suspense, use, useEffect } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { keyDown, memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../testing/mount';

const { Tetris, TetrisReplay, TetrisRoot, useTetris, useTetrisControls } = Minofall;

describe('hidden in <Activity>', () => {
  it('a game whose host refuses the pause still lets go of its keys', async () => {
    const onPausedChange = vi.fn();
    const game = await mount({ queue: ['T'], autoStart: true, paused: false, onPausedChange });
    keyDown('ArrowLeft');
    game.update({ isHidden: true });
    game.update({ isHidden: false });
    wait(500);
    expect([game.state().piece.x, onPausedChange.mock.calls]).toEqual([2, [[true]]]);
  });

  it('the bot waits, and then goes on', async () => {
    const game = await mount({ mode: 'auto', autoStart: true });
    game.update({ isHidden: true });
    wait(5000);
    game.update({ isHidden: false });
    expect(game.state().piece.id).toBe(1);
    wait(5000);
    expect(game.state().piece.id).toBeGreaterThan(1);
  });

  it('a game that was quit does not start by itself again', async () => {
    const game = await mount({ autoStart: true });
    act(game.handle.quit);
    game.update({ isHidden: true });
    game.update({ isHidden: false });
    expect(game.status()).toBe('ready');
  });

  it('a game that the host ends has its score kept and reported', async () => {
    const onGameOver = vi.fn();
    const game = await mount({ ...ONE_ROW, autoStart: true, onGameOver });
    tap('Space');
    game.update({ isHidden: true });
    act(game.handle.end);
    game.update({ isHidden: false });
    expect(onGameOver).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ score: 1, reason: 'ended' }),
    );
    expect(game.getAllByRole('row')).toHaveLength(2);
  });

  it('a replay keeps its place', async () => {
    const recorded = createGame({ record: true });
    recorded.advance(9000);
    const element = (mode) => (
      <Activity mode={mode}>
        <TetrisReplay replay={encodeReplay(recorded)} />
      </Activity>
    );
    const { rerender } = render(element('visible'));
    await settle();
    fireEvent.change(screen.getByRole('slider'), { target: { value: 4 } });
    rerender(element('hidden'));
    rerender(element('visible'));
    expect(screen.getByRole('slider').value).toBe('4');
  });
});

it("keeps the score of a game that a child's first effect plays to its end", () => {
  function Player() {
    const { start, dispatch, end } = useTetrisControls();
    useEffect(() => {
      start();
      dispatch('hardDrop');
      end();
    }, []);
    return null;
  }
  render(
    <Tetris {...ONE_ROW}>
      <Player />
    </Tetris>,
  );
  expect(screen.getAllByRole('row')).toHaveLength(2);
});

it('keeps the score of a game that the host restarts on its last lock', async () => {
  const onGameOver = vi.fn();
  const board = Array(18).fill('#########.');
  const puzzle = { rules: quatrisRules(), board, queue: ['O', 'O'] };
  const game = await mount({ ...puzzle, autoStart: true, onGameOver });
  game.update({ onEvent: ({ type }) => type === 'lock' && game.handle.restart() });
  act(() => game.handle.dispatch('hardDrop'));
  expect(onGameOver).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ score: 14 }));
  expect([game.status(), localStorage.length]).toEqual(['playing', 1]);
});

it("an error in one game's callback does not stop another game", async () => {
  const onEvent = () => {
    throw new Error('The host slipped.');
  };
  await mount({ autoStart: true, autoFocus: false, speed: 10, onEvent });
  const other = await mount({ autoStart: true, autoFocus: false });
  expect(() => wait(2100)).toThrow('The host slipped.');
  expect(other.state().piece.y).toBe(2);
});

describe('a part in <Suspense> hydrates after the game has moved on', () => {
  const Hook = () => (
    <p>{useTetris(({ status, score, piece }) => `${status} ${score} ${piece?.x}`)}</p>
  );
  const parts = Object.entries({ ...Minofall, TetrisHook: Hook }).filter(([name]) =>
    /^Tetris(?!Root|Core|View|Replay|$)/.test(name),
  );

  const CASES = {
    autoStart: () => ({ rules: modernRules(), autoStart: true, patterns: true }),
    attract: () => ({ attract: true, captions: true }),
    "the host's game": () => ({ game: createGame({ ...ONE_ROW, rules: modernRules() }) }),
    'stored settings': () => {
      const settings = { picks: { pieces: 'hard' }, mode: 'auto', soundOn: true };
      const save = JSON.stringify({ version: 1, settings });
      return { persistKey: 'save', storage: memoryStorage({ save }) };
    },
  };

  describe.each(Object.entries(CASES))('%s', (_, createProps) => {
    it.each(parts)('%s', async (_, Part) => {
      const props = createProps();
      const complaints = vi.spyOn(console, 'error');
      const Late = ({ code }) =>
        (code && use(code)) ?? <Part {...(Part === Minofall.TetrisPiece && { name: 'T' })} />;
      const app = (code) => (
        <TetrisRoot {...props}>
          <Suspense>
            <Late code={code} />
          </Suspense>
        </TetrisRoot>
      );
      const container = document.body.appendChild(document.createElement('div'));
      onTestFinished(() => container.remove());
      container.innerHTML = renderToString(app());
      const serverElement = container.querySelector('[data-minofall] > *');

      let arrive = () => {};
      const code = new Promise((resolve) => {
        arrive = resolve;
      });
      const onRecoverableError = vi.fn();
      await act(async () => render(app(code), { container, hydrate: true, onRecoverableError }));
      await settle();
      wait(4000);
      await act(async () => arrive());
      expect([onRecoverableError.mock.calls, complaints.mock.calls]).toEqual([[], []]);
      if (Part === Hook) expect(container.querySelector('p')).toBe(serverElement);
    });
  });
});
