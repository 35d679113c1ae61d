import { describe, expect, test, vi } from 'vitest';
import { classicRules, consoleRules, createGame, modernRules, quatrisRules } from '..';
import { act, boardCellsOf, eventsOf, lower, pieceOf } from './testing/probes';

const typesOf = (events) => events.map(({ type }) => type);

describe('events', () => {
  test('tell of a lock in the order of the rules', () => {
    const board = [...Array(8).fill('##########'), '####..####', '####..####'].reverse();
    const rules = classicRules({ speed: 3, risingSpeed: true });
    const game = createGame({ rules, board, queue: ['O', 'T'] });
    const events = eventsOf(game);
    game.dispatch('hardDrop');
    const cells = [10, 11].flatMap((y) => [4, 5].map((x) => ({ x, y })));
    const piece = { id: 1, name: 'O', color: 2 };
    const rows = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
    expect(events).toEqual([
      { type: 'hardDrop', rows: 10 },
      { type: 'lock', piece, cells, cause: 'hardDrop', points: 300, feats: [], combo: 0 },
      { type: 'lineClear', count: 10, rows, points: 300, level: 3 },
      { type: 'levelChange', level: 4 },
      { type: 'spawn', piece: { id: 2, name: 'T', color: 3 } },
    ]);
  });

  test.each([
    ['console', consoleRules(), 'hardDrop', { points: 55, piecePoints: 5 }],
    ['quatris', quatrisRules(), 'hardDrop', { points: 14, piecePoints: 14 }],
    ['quatris', quatrisRules(), 'togglePreview hardDrop', { points: 12, piecePoints: 12 }],
    ['modern', modernRules(), 'hardDrop', { points: 100, piecePoints: undefined }],
  ])("tell the piece's part of a clear's points: %s", (_, rules, actions, expected) => {
    const columns = boardCellsOf(pieceOf(createGame({ rules, queue: ['O'] }))).map(({ x }) => x);
    const row = Array.from({ length: 10 }, (_, x) => (columns.includes(x) ? '.' : '#')).join('');
    const game = createGame({ rules, queue: ['O'], board: [row] });
    const events = eventsOf(game);
    act(game, actions);
    const { points, piecePoints } = events.find(({ type }) => type === 'lineClear');
    expect({ points, piecePoints }).toEqual(expected);
  });

  test('tell of moves and turns that succeed, and of no others', () => {
    const game = createGame({ rules: classicRules({ width: 4 }), queue: ['I'] });
    const events = eventsOf(game);
    act(game, 'left hold softDrop rotateCw left rotateCw');
    expect(events).toEqual([
      { type: 'move', action: 'softDrop' },
      { type: 'rotate', direction: 'cw', axis: { x: 1, y: 1, choice: 'left' }, retries: 0 },
      { type: 'move', action: 'left' },
      { type: 'rotate', direction: 'cw', axis: { x: 0, y: 2, choice: 'lower' }, retries: 1 },
    ]);
  });

  test.each([
    ['contact', classicRules()],
    ['blocked', quatrisRules()],
    ['delay', modernRules()],
  ])('name %s as the cause of a lock', (cause, rules) => {
    const game = createGame({ rules, seed: 1 });
    const events = eventsOf(game);
    game.advance(20_000);
    expect(events[0]).toMatchObject({ type: 'lock', cause });
  });

  test.each([
    ['blockOut', { board: Array(18).fill('....##....'), queue: ['O', 'O'] }, 'hardDrop'],
    ['lockOut', { board: Array(17).fill('....#.....'), queue: ['I'] }, 'rotateCw'],
  ])('name %s as the reason for the end', (reason, options, action) => {
    const game = createGame({ ...options, rules: classicRules({ lockDelay: 1 }) });
    const events = eventsOf(game);
    act(game, `${action} hardDrop`);
    expect(events.at(-1)).toEqual({ type: 'gameOver', reason, score: 0, lines: 0, level: 1 });
  });

  test('come once for a pause, a resume and an early end, which keeps the score', () => {
    const game = act(createGame({ rules: quatrisRules(), queue: ['O'] }), 'hardDrop');
    const events = eventsOf(game);
    for (const method of ['resume', 'pause', 'pause', 'resume', 'pause', 'end', 'end', 'resume']) {
      game[method]();
    }
    expect(typesOf(events)).toEqual(['pause', 'resume', 'pause', 'gameOver']);
    expect(events.at(-1)).toMatchObject({ reason: 'ended', score: 32 });
    const over = game.getState();
    expect(over).toMatchObject({ status: 'over', score: 32, piece: null });
    act(game, 'hardDrop').advance(1000);
    expect(game.getState()).toBe(over);
  });

  test('name the feats of the modern game', () => {
    const board = Array(8).fill('#########.');
    const game = createGame({ rules: modernRules(), board, queue: ['I', 'I'] });
    const events = eventsOf(game);
    const intoWell = 'rotateCw right right right right hardDrop';
    act(act(game, intoWell), intoWell);
    expect(events.filter(({ type }) => type === 'lock').map(({ feats }) => feats)).toEqual([
      ['fourRows'],
      ['backToBack', 'fourRows', 'combo', 'perfectClear'],
    ]);
  });

  test.each([
    ['tSpin', ['####......', '###...###.', '####.#####'], 'rotateCw', 'rotateCw'],
    ['miniTSpin', ['.#########'], 'left left left', 'rotateCw'],
  ])('name a %s', (feat, board, approach, spin) => {
    const game = lower(act(createGame({ rules: modernRules(), board, queue: ['T'] }), approach));
    const events = eventsOf(act(game, spin));
    game.advance(500);
    expect(events[0]).toMatchObject({ type: 'lock', feats: [feat] });
  });
});

describe('listeners', () => {
  test('hear of the state once for each call that changed it, before its events', () => {
    const game = createGame({ seed: 1 });
    const heard = [];
    game.onEvent(({ type }) => heard.push(type));
    game.subscribe((state) => heard.push(state));
    game.advance(999);
    game.dispatch('hold');
    game.dispatch('hardDrop');
    expect(heard).toEqual([game.getState(), 'hardDrop', 'lock', 'spawn']);
  });

  test('hear nothing of what happened before, or after they unsubscribe', () => {
    const game = act(createGame({ seed: 1 }), 'left');
    const listener = vi.fn();
    const stops = [game.subscribe(listener), game.onEvent(listener)];
    game.advance(1);
    for (const stop of stops) stop();
    game.dispatch('left');
    game.subscribe(listener);
    game.onEvent(listener);
    game.advance(1);
    expect(listener).not.toHaveBeenCalled();
  });

  test('may call the game, and what they cause comes after', () => {
    const game = createGame({ seed: 1 });
    game.onEvent(({ type }) => type === 'lock' && game.pause());
    const events = eventsOf(game);
    const statuses = [];
    game.subscribe(({ status }) => statuses.push(status));
    game.dispatch('hardDrop');
    expect(typesOf(events)).toEqual(['hardDrop', 'lock', 'spawn', 'pause']);
    expect(statuses).toEqual(['playing', 'paused']);
  });

  test('that throw keep nothing from the others, and the error reaches the caller', () => {
    const game = createGame({ seed: 1 });
    const stop = game.subscribe(() => {
      throw new Error('Broken.');
    });
    const events = eventsOf(game);
    expect(() => game.dispatch('left')).toThrow('Broken.');
    stop();
    game.dispatch('left');
    expect(typesOf(events)).toEqual(['move', 'move']);
  });
});
