import { encodeReplay, modernRules } from '@minofall/engine';
import { reviewGame } from '@minofall/engine/coach';
import { verifyReplay } from '@minofall/engine/replay';
import { Tetris } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent } from '@testing-library/react';
import { Profiler } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { Core, featuresNamed } from '../../../testing/core';
import { mount, press, settle, tap, wait } from '../../../testing/mount';
import {
  BLUNDER,
  choosePractice,
  drop,
  judged,
  noteOf,
  outlineOf,
  spokenOf,
} from '../../../testing/practice';
import { storeSettings } from '../../../testing/settings';

const { network } = await vi.hoisted(() => import('../../../testing/network'));

const BLOCKED = 'That blocks the last gap in 3 rows.';

async function practise(props = {}, practice = 'mistakes', Component = Tetris) {
  storeSettings({ practice });
  const onStart = vi.fn();
  const game = await mount({ ...BLUNDER, onStart, ...props }, Component);
  return { ...game, engine: () => onStart.mock.lastCall[0] };
}

const undoButton = (game) => game.root.querySelector('.minofall-practice button');

describe('a mistake', () => {
  it('is told and spoken, with Undo and its key, and leaves focus alone', async () => {
    const game = await practise({ keymap: { undo: ['KeyQ'] } });
    expect([noteOf(game), spokenOf(game)]).toEqual([undefined, '']);
    await drop();
    expect([noteOf(game), spokenOf(game)]).toEqual([BLOCKED, BLOCKED]);
    expect(undoButton(game).textContent).toBe('UndoQ');
    expect(document.activeElement).toBe(game.root);
  });

  it.each([
    ['the button', (game) => fireEvent.click(undoButton(game))],
    ['one press of the key', () => tap('KeyU')],
  ])('is taken back by %s, and its better place is outlined until the lock', async (_, undo) => {
    const game = await practise();
    const before = game.picture();
    await drop();
    const { better } = reviewGame(encodeReplay(game.engine())).mistakes[0];
    const columns = better.cells.map(({ x }) => x + 1);
    undo(game);
    expect([game.picture(), noteOf(game)]).toEqual([before, 'Try the outlined place.']);
    expect(spokenOf(game)).toContain(`columns ${Math.min(...columns)} to ${Math.max(...columns)}`);
    expect(outlineOf(game)).not.toBeNull();
    wait(200);
    press('Space');
    expect([noteOf(game), outlineOf(game)]).toEqual([undefined, null]);
    await judged();
    expect(noteOf(game)).toBe(BLOCKED);
  });

  it('loses its Undo at the next lock, before that piece is judged', async () => {
    const game = await practise();
    await drop();
    const button = undoButton(game);
    act(() => {
      game.handle.dispatch('hardDrop');
      button.click();
    });
    expect([game.engine().getStats().pieces, noteOf(game)]).toEqual([2, undefined]);
  });

  it('is outlined again after a run of undos, and not after a redo', async () => {
    const game = await practise({ hint: true });
    await drop();
    await drop();
    tap('KeyU', 'KeyU');
    expect([noteOf(game), !!outlineOf(game)]).toEqual(['Try the outlined place.', true]);
    tap('KeyY');
    expect([noteOf(game), outlineOf(game)]).toEqual([undefined, null]);
  });

  it('with a piece that Hold brought in asks for Hold again', async () => {
    const game = await practise({ rules: modernRules(), queue: ['T', ...BLUNDER.queue] });
    press('KeyC');
    await drop();
    tap('KeyU');
    expect(noteOf(game)).toBe('Swap with Hold, then try the outlined place.');
    press('KeyC');
    expect([noteOf(game), !!outlineOf(game)]).toEqual(['Try the outlined place.', true]);
  });

  it.each([
    ['a restart', (game) => act(game.handle.restart)],
    ['a switch to auto mode', () => tap('KeyB')],
    ['bot={false}', (game) => game.update({ bot: false })],
  ])('goes with %s', async (_, change) => {
    const game = await practise();
    await drop();
    tap('KeyU');
    change(game);
    expect([noteOf(game), outlineOf(game)]).toEqual([undefined, null]);
  });

  it('is told without Undo where the host has refused it', async () => {
    const game = await practise({ undo: false });
    await drop();
    expect([noteOf(game), undoButton(game)]).toEqual([BLOCKED, null]);
  });

  it("is told in the game's language", async () => {
    const game = await practise({ language: polish });
    await drop();
    expect(noteOf(game)).toBe('To zatyka ostatnią lukę w 3 wierszach.');
  });

  it("is told in a host's own layout, whatever the order of the features", async () => {
    const features = featuresNamed(['coach', 'keyboard', 'settings', 'bot']);
    const game = await practise({ features }, 'mistakes', Core);
    await drop();
    expect(noteOf(game)).toBe(BLOCKED);
  });
});

describe('wasted keys', () => {
  const EMPTY = { board: undefined, queue: ['O', 'O', 'O'] };
  const TO_THE_WALL = Array(4).fill('ArrowLeft');

  it('are told beside the fewest, which stay on show for the next try', async () => {
    const game = await practise(EMPTY, 'all');
    await drop(...TO_THE_WALL);
    expect(noteOf(game)).toBe('4 presses. Shorter: keep Left pressed.');
    tap('KeyU');
    expect([noteOf(game), !!outlineOf(game)]).toEqual(['Try this: keep Left pressed.', true]);
  });

  it('are shown for each piece, but not spoken for each', async () => {
    const game = await practise(EMPTY, 'all');
    await drop(...TO_THE_WALL);
    expect(spokenOf(game)).toBe(noteOf(game));
    await drop(...Array(4).fill('ArrowRight'));
    expect([noteOf(game), spokenOf(game)]).toEqual(['4 presses. Shorter: keep Right pressed.', '']);
  });

  it('are not told to a player who asked only for mistakes', async () => {
    const game = await practise(EMPTY);
    await drop(...TO_THE_WALL);
    expect(noteOf(game)).toBeUndefined();
  });

  it('are not told of moves that no key made', async () => {
    const game = await practise(EMPTY, 'all');
    for (const _ of TO_THE_WALL) act(() => game.handle.dispatch('left'));
    await drop();
    expect(noteOf(game)).toBeUndefined();
  });
});

describe('practice counts as a hint', () => {
  it('which the start screen, the game, its result and its replay all show', async () => {
    const onGameOver = vi.fn();
    const game = await practise({ autoStart: false, onGameOver, board: ['####..####'] });
    game.getByText('Practice: not ranked');
    game.click('Start');
    game.getByText('Not ranked');
    await drop();
    act(game.handle.end);
    const [result] = onGameOver.mock.lastCall;
    expect(result).toMatchObject({ assisted: true, lines: 1 });
    const verdict = verifyReplay(await result.getReplay(), { expect: result.game.settings });
    expect(verdict.error.code).toBe('assisted');
    expect(Object.keys(localStorage)).toEqual(['minofall.settings']);
  });

  it("which reaches a host's log of inputs in every game", async () => {
    const assists = [];
    const onStart = (game) => game.onInput(({ assist }) => assist && assists.push(assist));
    const game = await practise({ onStart });
    act(game.handle.restart);
    expect(assists).toEqual(['hint', 'hint']);
  });

  it('from the moment that play goes on with it, and tells of the piece in play', async () => {
    const game = await practise({}, 'off');
    await choosePractice(game, 'Mistakes');
    expect(game.engine().getAssists()).toEqual([]);
    game.click('Resume');
    await drop();
    expect([noteOf(game), undoButton(game)]).toEqual([BLOCKED, null]);
    expect(game.engine().getAssists()).toEqual(['hint']);
  });

  it('but not if it is turned on and off again in one pause', async () => {
    const game = await practise({}, 'off');
    await choosePractice(game, 'Mistakes');
    await choosePractice(game, 'Off');
    game.click('Resume');
    await drop();
    expect([noteOf(game), game.engine().getAssists()]).toEqual([undefined, []]);
  });

  it('and goes on counting once it is turned off', async () => {
    const game = await practise();
    await choosePractice(game, 'Off');
    game.click('Resume');
    await drop();
    expect([noteOf(game), game.engine().getAssists()]).toEqual([undefined, ['hint']]);
  });
});

it.each([
  ['mistakes', 'off'],
  ['off', 'mistakes'],
])('a game saved with practice at %s comes back with it at %s', async (before, after) => {
  const props = { persistKey: 'game' };
  const first = await practise(props, before);
  await drop();
  const picture = first.picture();
  first.unmount();
  const second = await practise(props, after);
  expect([second.status(), second.picture()]).toEqual(['paused', picture]);
  expect(!!second.queryByText('Not ranked')).toBe(before !== 'off');
});

describe("the coach's code", () => {
  it('is not fetched while practice is off', async () => {
    const game = await practise({}, 'off');
    await drop();
    expect([network.requests, game.engine().settings.undo]).toEqual([0, undefined]);
  });

  it('leaves a game ranked if it fails to load, and coaches once it has', async () => {
    await network.set('offline');
    const onFailure = vi.fn();
    const game = await practise({ onFailure });
    game.getByText('The coach could not be loaded.');
    expect(onFailure.mock.calls).toMatchObject([[{ code: 'coachNotLoaded' }]]);
    expect(game.engine().getAssists()).toEqual([]);
    await network.set('online');
    game.click('Try again');
    await settle();
    await drop();
    expect([noteOf(game), game.queryByRole('alert')]).toEqual([BLOCKED, null]);
  });

  it('is no longer said to be missing once practice is gone', async () => {
    await network.set('offline');
    const game = await practise({ onFailure() {} });
    game.update({ coach: false });
    expect(game.queryByRole('alert')).toBeNull();
  });

  it('renders nothing for a move or a fall, with a note on show', async () => {
    const onRender = vi.fn();
    const Profiled = (props) => (
      <Profiler id="game" onRender={onRender}>
        <Tetris {...props} />
      </Profiler>
    );
    const game = await practise({}, 'all', Profiled);
    await drop();
    onRender.mockClear();
    press('ArrowLeft', 'ArrowRight');
    wait(2000);
    await judged();
    expect([noteOf(game), onRender.mock.calls.length]).toEqual([BLOCKED, 0]);
  });
});
