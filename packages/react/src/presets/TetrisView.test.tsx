import { createGame, modernRules } from '@minofall/engine';
import { createMatch } from '@minofall/engine/match';
import { encodeReplay, followGame, openReplay } from '@minofall/engine/replay';
import * as Minofall from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { createRef, Profiler, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { ONE_ROW, settle, wait } from '../testing/mount';

const { Tetris, TetrisBoard, TetrisGarbageMeter, TetrisView, useTetris } = Minofall;
const EXPORTS = { ...Minofall };

function show(game, props = {}) {
  const element = (changes) => (
    <StrictMode>
      <TetrisView game={game} {...props} {...changes} />
    </StrictMode>
  );
  const { container, rerender, unmount } = render(element());
  const root = container.querySelector('[data-minofall]');
  return {
    ...within(root),
    root,
    unmount,
    update: (changes) => rerender(element(changes)),
    stat: (name) => root.querySelector(`[data-stat="${name}"]`).textContent,
    /** The falling piece's place on screen, which no render sets. */
    place: () => root.querySelector('.minofall-falling').parentElement.getAttribute('viewBox'),
  };
}

const placeOf = ({ piece }) => `${-piece.x * 20} ${-piece.y * 20} 1 1`;
const play = (game, ...actions) => act(() => actions.forEach(game.dispatch));

/** The second game's first drop sends a row to the first. */
function newMatch() {
  const board = ['####..####', '####..####', '#.########'];
  return createMatch({ rules: modernRules(), seed: 1, board, queue: ['O', 'T'] });
}

describe('its source', () => {
  it('may be a game', () => {
    const game = createGame(ONE_ROW);
    const view = show(game);
    play(game, 'hardDrop', 'left');
    expect([view.stat('lines'), view.place()]).toEqual(['1', placeOf(game.getState())]);
    act(game.end);
    expect({ ...view.root.dataset }).toMatchObject({ status: 'over', outcome: 'ended' });
  });

  it("may be a replay's player, which seeks either way", () => {
    const game = createGame({ ...ONE_ROW, record: true });
    game.advance(500);
    game.dispatch('hardDrop');
    game.advance(500);
    game.end();
    const { player } = openReplay(encodeReplay(game));
    const view = show(player);
    const shown = () => [view.stat('lines'), view.root.dataset.status];
    expect(shown()).toEqual(['0', 'playing']);
    act(() => player.advance(1000));
    expect(shown()).toEqual(['1', 'over']);
    act(() => player.seek(100));
    expect(shown()).toEqual(['0', 'playing']);
  });

  it('may be a follower, which moves when it is fed', () => {
    const game = createGame(ONE_ROW);
    const mirror = followGame(game.settings);
    const entries = [];
    game.onInput((entry) => entries.push(entry));
    const view = show(mirror);
    play(game, 'hardDrop', 'right');
    game.advance(2500);
    expect(view.stat('lines')).toBe('0');
    act(() => void mirror.feed(entries, game.getTime()));
    expect([view.stat('lines'), view.place()]).toEqual(['1', placeOf(game.getState())]);
  });

  it('can change, after which the old one is not heard', () => {
    const first = createGame(ONE_ROW);
    const [second] = newMatch().games;
    const view = show(first);
    view.update({ game: second });
    play(first, 'hardDrop', 'left');
    expect([view.stat('lines'), view.place()]).toEqual(['0', placeOf(second.getState())]);
    view.getByText('Hold');
    view.getByRole('meter');
    view.update({ game: first });
    expect([view.stat('lines'), view.place()]).toEqual(['1', placeOf(first.getState())]);
    expect([view.queryByText('Hold'), view.queryByRole('meter')]).toEqual([null, null]);
  });

  it.each([
    ['nothing', undefined],
    ['a text', 'replay'],
    ['a whole match', newMatch()],
    ['a state', createGame().getState()],
  ])('may not be %s', (_, game) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => show(game)).toThrow(/game must be a game, a replay's player or a follower/);
  });
});

describe('runs nothing', () => {
  it('lets no time pass, and takes no key', () => {
    const game = createGame(ONE_ROW);
    const before = game.getState();
    const { root } = show(game);
    expect(vi.getTimerCount()).toBe(0);
    expect(fireEvent.keyDown(root, { code: 'Space', key: ' ' })).toBe(true);
    wait(10_000);
    expect([game.getState(), game.getTime()]).toEqual([before, 0]);
  });

  it('has no tab stop and no live region, and touches no storage', async () => {
    const storage = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name));
    const game = createGame({ ...ONE_ROW, rules: modernRules(), goal: { lines: 1 } });
    const { root } = show(game);
    play(game, 'hardDrop');
    await settle();
    expect(root.dataset.outcome).toBe('won');
    expect(root.parentElement.querySelector('[tabindex], button, [aria-live]')).toBeNull();
    expect(document.activeElement).toBe(document.body);
    expect(storage.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });

  it('pauses for no blur, hidden page or unmount', () => {
    const game = createGame();
    const { root, unmount } = show(game);
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent.focusOut(root);
    fireEvent(document, new Event('visibilitychange'));
    for (const type of ['blur', 'pagehide']) fireEvent(window, new Event(type));
    unmount();
    expect(game.getState().status).toBe('playing');
  });

  it('shows a paused timed game, which a root would hide', () => {
    const game = createGame({ limit: { time: 60_000 } });
    const view = show(game);
    act(game.pause);
    expect([view.root.dataset.status, view.place()]).toEqual(['paused', placeOf(game.getState())]);
  });

  it('leaves no listener on its source', () => {
    const game = createGame();
    const listeners = new Set();
    const counted = (subscribe) => (listener) => {
      const stop = subscribe(listener);
      listeners.add(stop);
      return () => listeners.delete(stop) && stop();
    };
    const view = show({
      ...game,
      subscribe: counted(game.subscribe),
      onEvent: counted(game.onEvent),
    });
    expect(listeners.size).toBe(2);
    view.unmount();
    expect(listeners.size).toBe(0);
  });
});

it('shows one game twice, beside the root that runs it at its usual speed', async () => {
  const game = createGame({ queue: ['T'] });
  const views = [show(game), show(game)];
  render(<Tetris game={game} autoFocus />);
  await settle();
  wait(2500);
  expect([game.getTime(), game.getState().piece.y]).toEqual([2500, 2]);
  expect(views.map((view) => view.place())).toEqual(views.map(() => placeOf(game.getState())));
  views[0].unmount();
  play(game, 'left');
  expect(views[1].place()).toBe(placeOf(game.getState()));
});

it('renders no component for a move or a fall', () => {
  const onRender = vi.fn();
  const [game] = newMatch().games;
  render(
    <Profiler id="view" onRender={onRender}>
      <TetrisView game={game} />
    </Profiler>,
  );
  onRender.mockClear();
  const { x, y } = game.getState().piece;
  play(game, 'left', 'left', 'right');
  act(() => game.advance(2100));
  expect(game.getState().piece).toMatchObject({ x: x - 1, y: y + 2 });
  expect(onRender).not.toHaveBeenCalled();
  play(game, 'hardDrop');
  expect(onRender).toHaveBeenCalled();
});

it("shows the game's own time on the clock, and rests once the game does", () => {
  const game = createGame({ limit: { time: 60_000 }, gravity: false });
  const view = show(game);
  wait(5000);
  expect(view.stat('time')).toBe('1:00.0');
  game.advance(1500);
  wait(100);
  expect(view.stat('time')).toBe('0:58.5');
  act(game.pause);
  expect(vi.getTimerCount()).toBe(0);
  act(game.resume);
  game.advance(500);
  wait(100);
  expect(view.stat('time')).toBe('0:58.0');
  view.unmount();
  expect(vi.getTimerCount()).toBe(0);
});

it('reads a clock that stands still no more often than one that runs', () => {
  const game = createGame({ limit: { time: 60_000 } });
  game.advance(99);
  const getStats = vi.fn(game.getStats);
  show({ ...game, getStats });
  getStats.mockClear();
  wait(1000);
  expect(getStats).toHaveBeenCalledTimes(10);
});

describe('the garbage meter', () => {
  it.each([
    ['TetrisView', TetrisView],
    ['Tetris', Tetris],
  ])('counts the waiting rows in <%s>', async (_, Component) => {
    const match = newMatch();
    render(<Component game={match.games[0]} />);
    await settle();
    const meter = screen.getByRole('meter', { name: 'Waiting garbage' });
    expect(meter.getAttribute('aria-valuenow')).toBe('0');
    play(match.games[1], 'hardDrop');
    expect(meter.getAttribute('aria-valuetext')).toBe('1 row incoming');
    act(match.end);
    expect(meter.getAttribute('aria-valuenow')).toBe('0');
  });

  it('is there for the follower of a match game, and not outside a match', () => {
    show(followGame(newMatch().games[0].settings)).getByRole('meter');
    expect(show(createGame()).queryByRole('meter')).toBeNull();
  });

  it('takes a class, DOM props and a ref', () => {
    const ref = createRef();
    const children = <TetrisGarbageMeter ref={ref} id="part" className="own" />;
    const view = show(newMatch().games[0], { children });
    expect(view.root.querySelector('#part.own.minofall-meter')).toBe(view.getByRole('meter'));
    expect(ref.current).toBe(view.getByRole('meter'));
  });
});

describe('its children', () => {
  it('take the place of the stage, and read the game', () => {
    const Lines = () => <output>{useTetris((state) => state.lines)}</output>;
    const game = createGame(ONE_ROW);
    const view = show(game, { children: [<TetrisBoard key="board" />, <Lines key="lines" />] });
    play(game, 'hardDrop');
    expect(view.root.textContent).toBe(view.root.querySelector('.minofall-board').textContent + 1);
    expect(view.root.className).toBe('minofall');
  });

  it.each(['Board', 'Next', 'Hold', 'Dealt', 'Stats', 'Clock', 'Progress', 'GarbageMeter', 'Goal'])(
    'may be <Tetris%s>',
    (name) => {
      const Part = EXPORTS[`Tetris${name}`];
      const rules = name === 'Dealt' ? { ...modernRules(), showsDealt: true } : modernRules();
      const [game] = createMatch({ rules, goal: { lines: 4 } }).games;
      expect(
        show(game, { children: <Part id="part" /> }).root.querySelector('#part'),
      ).not.toBeNull();
    },
  );

  it.each([
    'Toolbar',
    'KeyHelp',
    'TouchControls',
    'Overlay',
    'HighScores',
    'Screen',
    'StartScreen',
  ])('may not be <Tetris%s>, which needs a root', (name) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Part = EXPORTS[`Tetris${name}`];
    expect(() => show(createGame(), { children: <Part /> })).toThrow(
      'needs <TetrisRoot>, since a view runs no game',
    );
  });

  it('get no controls', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Controls = () => void Minofall.useTetrisControls();
    expect(() => show(createGame(), { children: <Controls /> })).toThrow(
      'useTetrisControls needs <TetrisRoot>',
    );
  });
});

describe('its looks', () => {
  it('are live, and stay off its element', () => {
    const ref = createRef();
    const game = createGame(ONE_ROW);
    const view = show(game, { ref, id: 'own', className: 'wide' });
    expect([ref.current.id, view.root.className]).toEqual(['own', 'minofall minofall-frame wide']);
    view.update({
      theme: 'dark',
      language: polish,
      labels: { lines: 'Rzędy' },
      renderCell: ({ place }) => <circle data-place={place} />,
    });
    view.getByText('Wynik');
    view.getByText('Rzędy');
    expect([view.root.lang, view.root.dataset.minofallTheme]).toEqual(['pl', 'dark']);
    expect(view.root.querySelectorAll('[data-place=falling]')).toHaveLength(4);
    expect(view.root.matches('[theme], [language], [labels]')).toBe(false);
    play(game, 'hardDrop');
    expect(view.stat('lines')).toBe('1');
  });

  it('include patterns', () => {
    const view = show(createGame(ONE_ROW));
    const hasPattern = () => !!view.root.querySelector('.minofall-falling .minofall-patterns');
    expect(hasPattern()).toBe(false);
    view.update({ patterns: true });
    expect(hasPattern()).toBe(true);
  });

  it.each([
    [{ theme: 'pink' }, /theme must be .*"pink"/],
    [{ language: 'pl' }, /language must be/],
    [{ labels: 'short' }, /labels must be/],
  ])('throw for %j', (props, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => show(createGame(), props)).toThrow(message);
  });
});

it('renders on a server, hydrates with no complaint, and then follows the game', () => {
  const complaints = vi.spyOn(console, 'error');
  const element = (game) => (
    <StrictMode>
      <TetrisView game={game} language={polish} />
    </StrictMode>
  );
  const options = { ...ONE_ROW, limit: { time: 60_000 } };
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(element(createGame(options)));
  expect(container.querySelector('[role=timer]').textContent).toBe('1:00,0');
  const board = container.querySelector('.minofall-board');
  const game = createGame(options);
  const onRecoverableError = vi.fn();
  render(element(game), { container, hydrate: true, onRecoverableError });
  play(game, 'hardDrop');
  expect(container.querySelector('.minofall-board')).toBe(board);
  expect(container.querySelector('[data-stat=lines]').textContent).toBe('1');
  expect([complaints.mock.calls, onRecoverableError.mock.calls]).toEqual([[], []]);
});
