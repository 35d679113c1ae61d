import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { act, eventsOf, lower, timesOfMoves } from '../game/testing/probes';
import { createGame, lockPlaces, toText } from '../index';
import { encodeReplay, loadGame, saveGame, verifyReplay } from '../replay/index';
import { accepted } from '../replay/testing/texts';
import { retroRules, spitefulRules, zenRules } from './index';

const FRAME = 1000 / 60.0988;

const framesOf = (ms) => Math.round(ms / FRAME);
const landed = (game) => act(lower(game), 'softDrop');

describe('Retro', () => {
  const start = (options, level) =>
    createGame({ rules: retroRules({ level }), seed: 1, ...options });

  /** Columns 3 to 6 of the four rows around the piece's axis, two rows below where it enters. */
  function pictureOf(name, turns) {
    const game = act(start({ queue: [name] }), 'softDrop softDrop');
    for (let turn = 0; turn < turns; turn++) game.dispatch('rotateCw');
    const rows = toText(game.getState()).split('\n').slice(0, 4);
    return rows.map((row) => row.slice(3, 7)).join('/');
  }

  test.each([
    ['T', '..../..../.@@@/..@.', '..../..@./.@@./..@.', '..../..@./.@@@/....'],
    ['J', '..../..../.@@@/...@', '..../..@./..@./.@@.', '..../.@../.@@@/....'],
    ['L', '..../..../.@@@/.@..', '..../.@@./..@./..@.', '..../...@/.@@@/....'],
    ['O', '..../..../.@@./.@@.', '..../..../.@@./.@@.', '..../..../.@@./.@@.'],
    ['S', '..../..../..@@/.@@.', '..../..@./..@@/...@', '..../..../..@@/.@@.'],
    ['Z', '..../..../.@@./..@@', '..../...@/..@@/..@.', '..../..../.@@./..@@'],
    ['I', '..../..../@@@@/....', '..@./..@./..@./..@.', '..../..../@@@@/....'],
  ])('%s enters and turns', (name, ...pictures) => {
    expect([0, 1, 2].map((turns) => pictureOf(name, turns))).toEqual(pictures);
  });

  test('has no hard drop or hold, and no kick off the wall', () => {
    const game = act(start({ queue: ['I'] }), `rotateCw ${'left '.repeat(5)}left`);
    const state = game.getState();
    expect(act(game, 'hardDrop hold rotateCw').getState()).toBe(state);
  });

  test('deals the same piece again about once in 28', () => {
    const rules = { ...retroRules(), topOut: 'clear', actions: ['hardDrop'] };
    const game = createGame({ rules, seed: 1, gravity: false });
    let repeats = 0;
    for (let count = 0; count < 28_000; count++) {
      const { piece, next } = act(game, 'hardDrop').getState();
      if (piece.name === next[0].name) repeats++;
    }
    expect(Math.abs(repeats - 1000)).toBeLessThan(100);
    expect(game.getState().dealt.filter((count) => Math.abs(count - 4000) > 200)).toEqual([]);
  });

  test('falls by the table of frames', () => {
    const levels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 15, 16, 18, 19, 28, 29, 99];
    expect(levels.map((level) => framesOf(retroRules().fallTime(level)))).toEqual([
      48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1,
    ]);
  });

  test.each([
    [0, 10],
    [5, 60],
    [9, 100],
    [15, 100],
    [16, 110],
    [18, 130],
    [19, 140],
  ])('level %d first rises at %d rows, and then every 10', (level, rows) => {
    const { levelAfterLock } = retroRules({ level });
    const rises = [-1, 0, 9, 10].map((more) => levelAfterLock(rows + more, level) - level);
    expect(rises).toEqual([0, 1, 1, 2]);
  });

  test('scores a clear at the level after it, and a point for each row of a soft drop', () => {
    const game = start({
      board: Array(12).fill('#####.####'),
      queue: ['I', 'I', 'I'],
      gravity: false,
    });
    const events = eventsOf(game);
    for (let piece = 0; piece < 3; piece++) landed(act(game, 'rotateCw'));
    const points = events.flatMap((event) => (event.type === 'lineClear' ? event.points : []));
    expect(points).toEqual([1200, 1200, 2400]);
    expect(game.getState()).toMatchObject({ level: 1, score: 4800 + 3 * 18 });
  });

  test.each([
    [0, 10],
    [1, 10],
    [2, 12],
    [5, 12],
    [6, 14],
    [10, 16],
    [13, 16],
    [14, 18],
    [17, 18],
  ])('waits after a lock on %d rows for %d frames', (rows, frames) => {
    const game = landed(start({ board: Array(rows).fill('....##....'), queue: ['O'] }));
    expect(framesOf(game.timeUntilDue())).toBe(frames);
  });

  test('shows a full row for 18 frames', () => {
    const game = landed(start({ board: ['###....###'], queue: ['I'] }));
    expect([game.getState().phase, framesOf(game.timeUntilDue())]).toEqual(['clearDelay', 18]);
  });

  test.each([
    ['left', 'x', [16, 22, 28]],
    ['softDrop', 'y', [2, 4, 6]],
  ])('repeats %s by its own handling', (action, axis, frames) => {
    const game = start({ queue: ['O'] });
    game.press(action);
    expect(timesOfMoves(game, axis, 500).slice(0, 3).map(framesOf)).toEqual(frames);
  });
});

describe('Spiteful', () => {
  const rules = spitefulRules();

  /** The lowest stack that a piece can leave, by playing each of its places. */
  function lowestStack(board, name) {
    const game = createGame({ rules, board, queue: [name, 'O'] });
    const heights = lockPlaces(rules, game.getState(), name).map(({ actions }) => {
      const { board: rows, hiddenRows } = act(game.clone(), actions.join(' ')).getState();
      return [...hiddenRows, ...rows].reverse().findLastIndex((row) => row.some(Boolean)) + 1;
    });
    return Math.min(...heights);
  }

  test('deals the first of the pieces that leave the highest stack', () => {
    const row = fc.oneof(
      fc.integer({ min: 1, max: 1022 }),
      fc.tuple(fc.constantFrom(1, 3, 7, 15), fc.nat(6)).map(([gap, x]) => 1023 - (gap << x)),
    );
    const text = row.map((bits) =>
      bits.toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', '#'),
    );
    const dealt = new Set();
    const property = fc.property(fc.array(text, { maxLength: 16, size: 'max' }), (board) => {
      const heights = [...'SZOILJT'].map((name) => lowestStack(board, name));
      const { name } = createGame({ rules, board }).getState().piece;
      expect(name).toBe('SZOILJT'[heights.indexOf(Math.max(...heights))]);
      dealt.add(name);
    });
    fc.assert(property, { seed: 29, numRuns: 150 });
    expect(dealt.size).toBeGreaterThan(3);
  });

  test('waits above the board for ever, and turns one way on the centre of its box', () => {
    const game = createGame({ rules });
    game.advance(60_000);
    expect(game.getState()).toMatchObject({ piece: { name: 'S', x: 3, y: -4 }, next: [] });
    act(game, `rotateCcw ${'softDrop '.repeat(3)}softDrop`);
    expect(toText(game.getState()).split('\n').slice(1, 4)).toEqual([
      '....@.....',
      '....@@....',
      '.....@....',
    ]);
  });

  test('gives a point for a row, and ends at a lock above the top', () => {
    const game = landed(createGame({ rules, board: ['###....###'], queue: ['I'] }));
    while (game.getState().piece) landed(game);
    expect(game.getState()).toMatchObject({ score: 1, lines: 1, outcome: 'lockOut' });
  });
});

test('Zen stays at level 1, and goes on with nobody playing', () => {
  const board = Array(12).fill('####..####');
  const game = createGame({ rules: zenRules(), seed: 1, board, queue: Array(6).fill('O') });
  act(game, `${'hardDrop '.repeat(5)}hardDrop`).advance(3_600_000);
  expect(game.getState()).toMatchObject({ status: 'playing', level: 1, lines: 12 });
  expect(game.getStats().pieces).toBeGreaterThan(200);
});

test.each([retroRules({ level: 5 }), spitefulRules(), zenRules({ halfTurn: true })])(
  '$id is saved and verified',
  (rules) => {
    const game = createGame({ rules, seed: 3, record: true });
    for (let piece = 0; piece < 5; piece++) landed(act(game, 'left rotateCw')).advance(600);
    expect(accepted(loadGame(saveGame(game), { rules })).game.getState()).toEqual(game.getState());
    const verified = verifyReplay(encodeReplay(game), { expect: { rules, seed: 3 } });
    expect(accepted(verified).stats).toMatchObject({ pieces: 5 });
  },
);
