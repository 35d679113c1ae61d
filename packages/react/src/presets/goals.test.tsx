import { createGame, modernRules } from '@minofall/engine';
import { loadGame, openReplay } from '@minofall/engine/replay';
import { Tetris, TetrisClock, TetrisProgress, TetrisRoot, useTetris } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { Profiler } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, keyUp, memoryStorage, mount, ONE_ROW, settle, tap, wait } from '../testing/mount';

const COUNTDOWN_MS = 1800;
const RACE = { ...ONE_ROW, goal: { lines: 1 }, autoStart: true };
const PUZZLE = { ...ONE_ROW, goal: { lines: 2 }, limit: { pieces: 2 }, autoStart: true };

const stat = (game, name) => game.root.querySelector(`[data-stat="${name}"]`)?.textContent;
const figure = (game, name) => game.root.querySelector(`[data-figure="${name}"]`)?.textContent;
const shapes = (game) => game.root.querySelectorAll('.minofall-layout .minofall-shape').length;
const tablesIn = ({ items }) => JSON.parse(items['minofall.scores'] ?? '{"tables":{}}').tables;
const drop = (game) => act(() => game.handle.dispatch('hardDrop'));

/** Gives the game exactly this much time, with no frames. */
function playFor(started, ms) {
  act(() => started.mock.lastCall[0].advance(ms));
}

it('names the goal on the start screen, and says nothing until a game begins', async () => {
  const game = await mount({ goal: { lines: 40, score: 1000 }, limit: { time: 90_500 } });
  const { textContent } = game.getByRole('group', { name: 'Classic' });
  expect(textContent).toContain('Clear 40 rowsScore 1,000 pointsTime limit 1:30.500');
  expect(game.spoken()).toBe('');
});

describe('the countdown', () => {
  it('holds the clock and the keys of a timed game, and is spoken', async () => {
    const game = await mount(RACE);
    wait(200);
    expect(game.spoken()).toBe('Clear 1 row. 3');
    const seen = [];
    for (let count = 0; count < 3; count++) {
      seen.push(game.root.dataset.countdown, game.root.querySelector('text').textContent);
      tap('Space', 'ArrowUp', 'ArrowLeft');
      drop(game);
      expect([game.handle.getTime(), game.state().piece]).toMatchObject([0, { x: 3, rotation: 0 }]);
      wait(count ? 600 : 440);
    }
    await settle();
    expect(seen.join('')).toBe('332211');
    expect(game.root.dataset.countdown).toBeUndefined();
    expect(game.spoken()).toMatch(/Go\. Piece I$/);
    tap('Space');
    expect(game.root.dataset.outcome).toBe('won');
  });

  it('waits in a pause, and forgets the keys', async () => {
    const game = await mount(RACE);
    keyDown('ArrowLeft');
    tap('KeyP');
    keyUp('ArrowLeft');
    wait(5000);
    tap('KeyP');
    expect(game.state().countdown).toBe(3);
    wait(COUNTDOWN_MS + 500);
    expect(game.state()).toMatchObject({ countdown: 0, piece: { x: 3 } });
  });

  it.each([
    [{ limit: { time: 9000 } }, 3],
    [{ countdown: true }, 3],
    [{ game: createGame({ goal: { lines: 4 } }) }, 3],
    [{}, 0],
    [PUZZLE, 0],
    [{ ...RACE, countdown: false }, 0],
    [{ ...RACE, attract: true }, 0],
  ])('is there or not as the props say (%#)', async (props, count) => {
    expect((await mount({ autoStart: true, ...props })).state().countdown).toBe(count);
  });

  it('comes before each new game, and not when a saved one goes on', async () => {
    const props = { ...RACE, storage: memoryStorage(), persistKey: 'race' };
    const game = await mount(props);
    wait(COUNTDOWN_MS + 2000);
    const time = game.handle.getTime();
    game.unmount();
    const again = await mount(props);
    expect([again.status(), again.state().countdown]).toEqual(['paused', 0]);
    expect(again.handle.getTime()).toBe(time);
    act(again.handle.restart);
    expect(again.state().countdown).toBe(3);
  });
});

describe('a pause', () => {
  it.each([
    [{ limit: { time: 9000 } }, true],
    [{ hideWhenPaused: true }, true],
    [{ limit: { time: 9000 }, hideWhenPaused: false }, false],
    [{ limit: { pieces: 9 } }, false],
    [{}, false],
  ])('with %j hides the pieces from eye and ear: %s', async (props, isHidden) => {
    const common = { ...ONE_ROW, rules: modernRules(), autoStart: true, countdown: false };
    const game = await mount({ ...common, ...props });
    tap('KeyC');
    const inPlay = shapes(game);
    tap('KeyP', 'KeyI');
    await settle();
    expect(shapes(game)).toBe(isHidden ? 0 : inPlay);
    expect(game.spoken().includes('lands in row')).toBe(!isHidden);
    tap('KeyP');
    expect(shapes(game)).toBe(inPlay);
  });
});

describe('the panels', () => {
  it('show no clock and no progress in a game without goal or limit', async () => {
    const game = await mount({ autoStart: true });
    expect(game.root.querySelector('.minofall-clock, .minofall-progress')).toBeNull();
  });

  it('show what is left of each condition', async () => {
    const goal = { lines: 3, score: 10, dig: true, emptyBoard: true };
    const board = ['###....###', '#.########'];
    const game = await mount({ ...PUZZLE, board, goal, limit: { pieces: 5 } });
    const names = ['linesLeft', 'scoreLeft', 'digLeft', 'cellsLeft', 'piecesLeft'];
    expect(names.map((name) => stat(game, name))).toEqual(['3', '10', '2', '15', '5']);
    drop(game);
    expect(names.map((name) => stat(game, name))).toEqual(['2', '9', '1', '9', '4']);
  });

  it.each([
    [{ goal: { lines: 9 } }, '0:00.0', '1:01.2', 'Rows left 9. Time 1:01'],
    [{ limit: { time: 3_700_000 } }, '1:01:40.0', '1:00:38.8', 'Time left 1:00:38'],
    [{ goal: { lines: 9 }, language: polish }, '0:00,0', '1:01,2', 'Czas 1:01'],
  ])('show the time, and speak it when asked (%#)', async (props, first, later, spoken) => {
    const onStart = vi.fn();
    const game = await mount({ ...props, gravity: false, countdown: false, onStart });
    expect(stat(game, 'time')).toBe(first);
    act(game.handle.start);
    playFor(onStart, 61_250);
    wait(16);
    tap('KeyI');
    await settle();
    expect([stat(game, 'time'), game.handle.getTime()]).toEqual([later, 61_266]);
    expect(game.spoken()).toContain(spoken);
  });

  it('tick with no render, no speech and no other change to the page', async () => {
    const onRender = vi.fn();
    const Reader = () => useTetris((state) => state).score;
    const { container } = render(
      <Profiler id="game" onRender={onRender}>
        <Tetris {...RACE} gravity={false} countdown={false}>
          <Reader />
        </Tetris>
      </Profiler>,
    );
    await settle();
    wait(200);
    onRender.mockClear();
    const observer = new MutationObserver(() => {});
    observer.observe(container, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    wait(2850);
    const changed = new Set(observer.takeRecords().map(({ target }) => target));
    expect(screen.getByRole('timer').textContent).toBe('0:03.0');
    expect(new Set([...changed].map((it) => it.closest('[role=timer]')))).toEqual(
      new Set([screen.getByRole('timer')]),
    );
    expect(onRender).not.toHaveBeenCalled();
  });

  it('are parts, which render on a server', () => {
    const html = renderToString(
      <TetrisRoot goal={{ lines: 40 }} limit={{ time: 120_000 }}>
        <TetrisClock className="mine" />
        <TetrisProgress />
      </TetrisRoot>,
    );
    expect(html).toMatch(/minofall-clock mine.*Time left.*2:00\.0.*Rows left.*>40</s);
  });
});

describe('the result', () => {
  it.each([
    ['won', 'You won', RACE],
    ['outOfPieces', 'Out of pieces', PUZZLE],
    ['timeUp', 'Time is up', { limit: { time: 500 } }],
    ['blockOut', 'Game over', { board: Array(16).fill('#########.'), queue: [...'OOO'] }],
  ])('says that the outcome is %s', async (reason, title, props) => {
    const onGameOver = vi.fn();
    const game = await mount({ autoStart: true, countdown: false, onGameOver, ...props });
    drop(game);
    drop(game);
    wait(600);
    await settle();
    const card = game.getByRole('group', { name: title });
    expect(card.textContent.includes('topped out')).toBe(reason === 'blockOut');
    expect(game.spoken()).toContain(title);
    expect(onGameOver.mock.calls).toMatchObject([[{ reason, assisted: false }]]);
  });

  it('gives the figures, to the player and to the host', async () => {
    const [onStart, onGameOver] = [vi.fn(), vi.fn()];
    const game = await mount({ ...PUZZLE, onStart, onGameOver });
    drop(game);
    playFor(onStart, 4000);
    tap('ArrowLeft', 'Space');
    const names = ['time', 'pieces', 'piecesPerSecond', 'keysPerPiece', 'clears'];
    expect(names.map((name) => figure(game, name))).toEqual([
      '0:04',
      '2',
      '0.50',
      '1.5',
      '1 × 1 row',
    ]);
    expect(onGameOver.mock.lastCall[0].stats).toMatchObject({ pieces: 2, keys: 3, time: 4000 });
  });

  it('ranks won races by time, leaves the others out, and tells the best', async () => {
    const [storage, onStart] = [memoryStorage(), vi.fn()];
    const game = await mount({ ...RACE, storage, onStart, gravity: false, countdown: false });
    const bests = [2500, 61_001, 1200].map((ms) => {
      act(game.handle.restart);
      playFor(onStart, ms);
      drop(game);
      return figure(game, 'best');
    });
    expect(bests).toEqual(['Your best: 0:02.500', 'Your best: 0:02.500', 'New personal best']);
    const times = game.getAllByRole('row').map((row) => row.children[2].textContent);
    expect(times).toEqual(['Time', '0:01.200', '0:02.500', '1:01.001']);

    game.update({ goal: { lines: 2 } });
    act(game.handle.restart);
    drop(game);
    act(game.handle.end);
    expect([game.state().score, figure(game, 'best')]).toEqual([1, undefined]);
    expect(Object.values(tablesIn(storage)).flat()).toHaveLength(3);
  });

  it('keeps one table for each goal and limit, however they are written', async () => {
    const storage = memoryStorage();
    const game = await mount({ ...ONE_ROW, storage, countdown: false });
    for (const terms of [
      {},
      { undo: true },
      { goal: { lines: 1, score: 1 } },
      { goal: { dig: false, score: 1, lines: 1 } },
      { goal: { lines: 1, score: 1 }, limit: { time: 9000 } },
      { limit: { time: 9000 } },
      { limit: { time: 8000 } },
    ]) {
      game.update(terms);
      act(game.handle.restart);
      drop(game);
      act(game.handle.end);
    }
    expect(Object.values(tablesIn(storage)).map((rows) => rows.length)).toEqual([2, 2, 1, 1, 1]);
    game.update({ goal: { score: 1, lines: 1 } });
    act(game.handle.quit);
    game.click('High scores');
    expect(game.getAllByRole('row')).toHaveLength(3);
  });
});

describe('undo', () => {
  it('is not offered unless the game allows it', async () => {
    const game = await mount(PUZZLE);
    tap('Space');
    expect(keyDown('Backspace')).toBe(true);
    expect([game.state().lines, game.queryByText('Undo')]).toEqual([1, null]);
    expect(game.queryByRole('button', { name: 'Undo' })).toBeNull();
  });

  it('works by key, by button and from the handle', async () => {
    const game = await mount({ ...PUZZLE, undo: true });
    tap('Space');
    for (const [undo, redo] of [
      [() => tap('KeyU', 'KeyU'), () => tap('KeyY')],
      [() => game.click('Undo'), () => game.click('Redo')],
      [() => act(game.handle.undo), () => act(game.handle.redo)],
    ]) {
      undo();
      expect(game.state()).toMatchObject({ lines: 0, canUndo: false, canRedo: true });
      expect(stat(game, 'piecesLeft')).toBe('2');
      redo();
      expect(game.state()).toMatchObject({ lines: 1, canUndo: true, canRedo: false });
    }
  });

  it('goes on from the result, and the game is then not ranked', async () => {
    const [storage, onGameOver] = [memoryStorage(), vi.fn()];
    const options = { ...ONE_ROW, goal: { lines: 1 }, limit: { pieces: 1 }, undo: true };
    const game = await mount({ ...options, autoStart: true, storage, onGameOver });
    tap('ArrowLeft', 'Space');
    const card = game.getByRole('group', { name: 'Out of pieces' });
    fireEvent.click(within(card).getByRole('button', { name: 'Undo' }));
    expect([game.status(), document.activeElement]).toEqual(['playing', game.root]);
    tap('Space');
    expect(game.getByRole('group', { name: 'You won' }).textContent).toContain(
      'undo are not ranked',
    );
    expect(tablesIn(storage)).toEqual({});

    const results = onGameOver.mock.calls.map(([result]) => result);
    const replays = await Promise.all(results.map((result) => result.getReplay()));
    expect(results.map(({ assisted }) => assisted)).toEqual([false, true]);
    expect(replays.map((text) => openReplay(text))).toMatchObject([
      { outcome: 'outOfPieces', assists: [] },
      { outcome: 'won', assists: ['undo'] },
    ]);
  });

  it('leaves the letter to the name field, and ranks a game once', async () => {
    const storage = memoryStorage();
    const game = await mount({ ...RACE, countdown: false, undo: true, storage });
    tap('Space');
    expect([keyDown('KeyU'), game.status()]).toEqual([true, 'over']);
    game.click('Undo');
    game.click('Redo');
    expect([game.status(), game.queryByRole('textbox')]).toEqual(['over', null]);
    expect(Object.values(tablesIn(storage)).flat()).toHaveLength(1);
  });

  it('outlasts a reload, and so does its mark', async () => {
    const props = { ...PUZZLE, undo: true, storage: memoryStorage(), persistKey: 'puzzle' };
    const game = await mount(props);
    tap('Space', 'KeyU', 'KeyU');
    game.unmount();
    const again = await mount(props);
    tap('KeyY');
    expect(again.state()).toMatchObject({ status: 'paused', lines: 1 });
    act(again.handle.end);
    expect(again.getByText('Games with an undo are not ranked.')).toBeTruthy();
  });
});

it.each([
  [{ goal: { lines: 0 } }, /goal\.lines/],
  [{ limit: 120 }, /limit must be/],
  [{ undo: 'yes' }, /undo must be/],
  [{ countdown: 3 }, /countdown must be true or false/],
])('%j throws, naming the prop', (props, message) => {
  expect(() => renderToString(<Tetris {...props} />)).toThrow(message);
});

it('shows the figures that a translation lacks in the base language', async () => {
  const { keysPerPiece, toppedOut, ...language } = polish;
  const game = await mount({ ...ONE_ROW, language, autoStart: true });
  while (game.status() === 'playing') drop(game);
  const text = () => game.getByRole('group', { name: 'Koniec gry' }).textContent;
  expect(text()).toContain('Keys a piece');
  expect(text()).toContain('topped');
  game.update({ language: polish });
  expect(text()).toContain('Klawisze na klocek');
});

it('saves the mark of a hint within a frame', async () => {
  const storage = memoryStorage();
  await mount({ ...ONE_ROW, autoStart: true, hint: true, storage, persistKey: 'game' });
  tap('KeyH', 'KeyH');
  wait(50);
  expect(loadGame(JSON.parse(storage.items.game).game).game.getAssists()).toEqual(['hint']);
});

it('gives no result for a last lock that a listener takes back', async () => {
  const onGameOver = vi.fn();
  const onEvent = ({ type }) => type === 'lock' && game.handle.undo();
  const game = await mount({ ...RACE, countdown: false, undo: true, onEvent, onGameOver });
  drop(game);
  expect([game.status(), onGameOver.mock.calls]).toEqual(['playing', []]);
});
