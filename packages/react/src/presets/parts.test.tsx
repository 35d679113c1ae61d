import { consoleRules, createGame, modernRules, quatrisRules } from '@minofall/engine';
import {
  Tetris,
  TetrisBoard,
  TetrisButton,
  TetrisCaption,
  TetrisDealt,
  TetrisGoal,
  TetrisHighScores,
  TetrisHold,
  TetrisKeyHelp,
  TetrisNext,
  TetrisOverlay,
  TetrisRoot,
  TetrisScreen,
  TetrisStats,
  TetrisToolbar,
  TetrisTouchControls,
  useTetris,
  useTetrisControls,
} from '@minofall/react';
import { act, render } from '@testing-library/react';
import { createRef, Profiler, useEffect } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { mount, ONE_ROW, settle, tap, wait } from '../testing/mount';

describe.each([
  ['TetrisBoard', TetrisBoard, {}],
  ['TetrisNext', TetrisNext, {}],
  ['TetrisHold', TetrisHold, { rules: modernRules() }],
  ['TetrisDealt', TetrisDealt, { rules: quatrisRules(), autoStart: true }],
  ['TetrisStats', TetrisStats, {}],
  ['TetrisKeyHelp', TetrisKeyHelp, {}],
  ['TetrisToolbar', TetrisToolbar, {}],
  ['TetrisTouchControls', TetrisTouchControls, {}],
  ['TetrisScreen', TetrisScreen, {}],
  ['TetrisButton', TetrisButton, {}],
  ['TetrisGoal', TetrisGoal, { goal: { lines: 4 } }],
  ['TetrisOverlay', TetrisOverlay, {}],
  ['TetrisHighScores', TetrisHighScores, {}],
  ['TetrisCaption', TetrisCaption, { mode: 'auto', autoStart: true }],
])('%s', (name, Part, options) => {
  it('takes a class, DOM props and a ref', async () => {
    const [root, part] = [createRef(), createRef()];
    render(
      <TetrisRoot ref={root} {...options}>
        <Part ref={part} id="part" className="own" />
      </TetrisRoot>,
    );
    await settle();
    wait(4000);
    expect(root.current.querySelector('#part.own[class^=minofall-]')).toBe(part.current);
    expect(part.current).not.toBeNull();
  });

  it('names its missing parent', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Part />)).toThrow(`<${name}> must be used inside <TetrisRoot>`);
  });
});

it('shows the panels that the rules offer', async () => {
  const panels = async (rules) => {
    const { root } = await mount({ rules, autoStart: true });
    return [...root.querySelectorAll('.minofall-label')]
      .map((label) => label.textContent)
      .join(' ');
  };
  expect(await panels()).toBe('Next Score Rows Speed');
  expect(await panels(consoleRules())).toBe('Next Score Rows Level');
  expect(await panels(quatrisRules())).toBe('Next Score Rows Level Dealt');
  expect(await panels(modernRules())).toBe('Next Score Rows Level Hold');
});

it('counts the pieces dealt, and shows the preview on its key', async () => {
  const game = await mount({ rules: quatrisRules(), queue: ['T', 'T', 'O'], autoStart: true });
  const next = () =>
    game.root.querySelector('.minofall-next [role=img]').getAttribute('aria-label');
  tap('Space');
  expect(next()).toBe('');
  tap('Numpad7');
  expect(next()).toBe('O');
  expect(game.getByRole('img', { name: 'T' }).parentElement.textContent).toBe('2');
});

describe('the board', () => {
  const drawn = (game, selector, name) => game.root.querySelector(selector).getAttribute(name);
  const placeOf = (game, selector) =>
    drawn(game, `svg:has(> ${selector})`, 'viewBox')
      .split(' ', 2)
      .map((offset) => (0 - offset) / 20);

  it('follows the piece, its axes and its ghost through moves, turns and locks', async () => {
    const game = await mount({ rules: modernRules(), queue: ['O', 'O'], autoStart: true });
    tap('ArrowLeft', 'ArrowDown');
    expect(placeOf(game, '.minofall-falling')).toEqual([2, 0]);
    expect(placeOf(game, '.minofall-ghost')).toEqual([2, 18]);
    tap('Space');
    expect(placeOf(game, '.minofall-falling')).toEqual([3, -1]);
    expect(placeOf(game, '.minofall-ghost')).toEqual([3, 16]);
    const classic = await mount({ queue: ['I'], autoStart: true });
    expect(drawn(classic, '.minofall-axis', 'd')).toBe('M30 10h0M50 10h0');
    tap('KeyX');
    expect(drawn(classic, '.minofall-axis', 'd')).toBe('M10 30h0M10 50h0');
  });

  it('draws one closed outline for each island and each hole', async () => {
    const game = await mount({ board: ['###...#..#', '#.#....#..', '###.......'] });
    expect(drawn(game, '.minofall-stack .minofall-shape', 'd').match(/M[^M]+Z/g)).toHaveLength(5);
  });

  it('gives each of the 29 kinds its own pair of colour and pattern', async () => {
    const game = await mount({ pieces: 'hard', patterns: true });
    const looks = new Set();
    for (const { name } of game.state().rules.pieces) {
      game.update({ queue: [name] });
      act(game.handle.restart);
      const pattern = drawn(game, '.minofall-falling .minofall-mark', 'd').match(/m[^M]+/)[0];
      looks.add(drawn(game, '.minofall-falling g', 'data-color') + pattern);
    }
    expect(looks.size).toBe(29);
  });

  it.each([undefined, () => <rect />])(
    'renders nothing for a move or a fall, and once for a turn: %#',
    async (renderCell) => {
      const onRender = vi.fn();
      const game = createGame({ rules: modernRules(), queue: ['T'] });
      render(
        <Profiler id="game" onRender={onRender}>
          <Tetris game={game} renderCell={renderCell} autoFocus />
        </Profiler>,
      );
      await settle();
      onRender.mockClear();
      tap('ArrowLeft', 'ArrowRight', 'ArrowRight');
      wait(3100);
      expect([game.getState().piece.y, onRender.mock.calls.length]).toEqual([2, 0]);
      tap('KeyX');
      expect(onRender).toHaveBeenCalledOnce();
    },
  );
});

describe('the hooks', () => {
  it('render again only when the selection changes', async () => {
    const seen = [];
    let controls = null;
    function Lines() {
      controls = useTetrisControls();
      seen.push(useTetris((state) => state.lines));
      return null;
    }
    render(
      <TetrisRoot {...ONE_ROW}>
        <Lines />
      </TetrisRoot>,
    );
    act(() => controls.start());
    await settle();
    wait(2000);
    act(() => controls.dispatch('hardDrop'));
    expect(seen).toEqual([0, 1]);
  });

  it('can focus the game as soon as they mount', () => {
    function Focuser() {
      useEffect(useTetrisControls().focus, []);
      return null;
    }
    render(
      <TetrisRoot>
        <Focuser />
      </TetrisRoot>,
    );
    expect(document.activeElement.dataset.status).toBe('ready');
  });

  it('name their missing parent', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Lines = () => useTetris((state) => state.lines);
    expect(() => render(<Lines />)).toThrow('useTetris must be used inside <TetrisRoot>');
  });
});
