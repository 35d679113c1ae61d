import { describe, expect, test } from 'vitest';
import { classicRules, consoleRules, createGame, modernRules, quatrisRules } from '..';
import { act, eventsOf, lower, pieceOf } from './testing/probes';

const BUILDERS = [classicRules, consoleRules, quatrisRules, modernRules];
const DAY = 86_400_000;

function expectFallAfter(game, ms) {
  const { y } = pieceOf(game);
  game.advance(ms - 1);
  expect(pieceOf(game).y).toBe(y);
  game.advance(1);
  expect(pieceOf(game).y).toBe(y + 1);
}

describe('gravity', () => {
  test.each([
    [
      'classic',
      (index) => classicRules({ speed: index + 1 }),
      [1000, 800, 640, 500, 390, 300, 220, 160, 110, 70],
    ],
    [
      'console',
      (index) => consoleRules({ level: index + 1 }),
      [800, 650, 520, 410, 310, 220, 150, 90, 50],
    ],
    [
      'Quatris',
      (level) => quatrisRules({ level }),
      [30, 90, 150, 210, 270, 330, 390, 450, 510, 570],
    ],
  ])('follows the %s table', (_, build, table) => {
    for (const [index, ms] of table.entries()) {
      const game = createGame({ rules: build(index), seed: 1 });
      expectFallAfter(game, ms);
      expectFallAfter(game, ms);
    }
  });

  test('follows the modern formula, and keeps its fractions of a millisecond', () => {
    for (let level = 1; level <= 20; level++) {
      const rules = modernRules({ level });
      const ms = 1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1);
      expect(rules.fallTime(level)).toBeCloseTo(ms, 3);
      const game = createGame({ rules, queue: ['T'] });
      const time = Math.ceil(ms * 15);
      game.advance(time);
      expect(pieceOf(game).y + 1).toBe(Math.floor(time / ms));
    }
  });

  test.each([
    ['left right rotateCw', 400],
    ['softDrop', 1000],
    ['hardDrop', 1000],
    ['hold', 1000],
  ])('after 600 ms and %s, the next fall takes %i ms', (actions, ms) => {
    const game = createGame({ rules: classicRules({ hold: true }), queue: ['T', 'T'] });
    game.advance(600);
    expectFallAfter(act(game, actions), ms);
  });

  test('speeds up with the level', () => {
    const board = Array(10).fill('####..####');
    const rules = classicRules({ risingSpeed: true });
    const game = createGame({ rules, board, queue: Array(6).fill('O') });
    for (let piece = 0; piece < 5; piece++) game.dispatch('hardDrop');
    expectFallAfter(game, 800);
  });

  test('speeds up at once with speedUp', () => {
    const game = createGame({ rules: quatrisRules(), seed: 1 });
    game.advance(100);
    expectFallAfter(act(game, 'speedUp'), 410);
  });

  test.each([0.25, 0.5, 2, 4])('is multiplied by a pace of %d', (pace) => {
    expectFallAfter(createGame({ pace, seed: 1 }), 1000 / pace);
  });
});

test.each([
  [consoleRules, 800],
  [quatrisRules, 570],
])('under %o a resting piece locks when its fall is blocked', (build, ms) => {
  const game = lower(createGame({ rules: build(), seed: 1 }));
  game.advance(ms - 1);
  game.dispatch('left');
  const events = eventsOf(game);
  game.advance(1);
  expect(events[0]).toMatchObject({ type: 'lock', cause: 'blocked', piece: { id: 1 } });
});

test.each(BUILDERS)('in step mode under %o, time neither moves nor locks a piece', (build) => {
  const game = act(createGame({ rules: build(), gravity: false, seed: 1 }), 'softDrop');
  const falling = game.getState();
  game.advance(DAY);
  expect(game.getState()).toBe(falling);
  const resting = lower(game).getState();
  game.advance(DAY);
  expect(game.getState()).toBe(resting);
});

test('a pause stops time and input, and play goes on from the same instant', () => {
  const game = createGame({ seed: 1 });
  game.advance(600);
  const before = game.getState();
  game.pause();
  game.advance(60_000);
  game.dispatch('hardDrop');
  game.press('left');
  expect(game.getState()).toEqual({ ...before, status: 'paused' });
  game.resume();
  expectFallAfter(game, 400);
  expect(game.getTime()).toBe(1000);
});

describe('a huge time', () => {
  test.each(BUILDERS)('ends a game under %o, and the clock stops there', (build) => {
    const game = createGame({ rules: build(), seed: 1 });
    game.advance(Number.MAX_VALUE);
    const stepped = createGame(game.settings);
    while (stepped.getState().status === 'playing') stepped.advance(1000);
    expect(game.getState()).toEqual(stepped.getState());
    expect(game.getTime()).toBe(stepped.getTime());
  });

  test('counts as a day in step mode, and held keys keep their beat', () => {
    const repeat = { delay: 5, rate: 7 };
    const game = createGame({ rules: modernRules(), gravity: false, repeat, queue: ['O'] });
    game.press('left');
    game.press('softDrop');
    game.advance(1e15);
    expect(game.getTime()).toBe(DAY);
    expect(pieceOf(game)).toMatchObject({ x: -1, y: 18 });
    game.dispatch('right');
    game.advance(7 - ((DAY - 5) % 7) - 1);
    expect(pieceOf(game).x).toBe(0);
    game.advance(1);
    expect(pieceOf(game).x).toBe(-1);
  });
});

test.each([-1, NaN, Infinity, -Infinity, '16', null, undefined])('a time of %o throws', (ms) => {
  const game = createGame();
  expect(() => game.advance(ms)).toThrow(/the time must be a finite number of ms, 0 or more/);
  expectFallAfter(game, 1000);
});

test('pieces that clear themselves as they enter end the game, and do not hang it', () => {
  const pieces = { slab: ['####', '####', '####', '####'] };
  const game = createGame({ rules: classicRules({ pieces, width: 4, height: 4 }) });
  expect(game.getState()).toMatchObject({ status: 'over', lines: 4000 });
});
