import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import {
  classicRules,
  consoleRules,
  createGame,
  deriveRules,
  modernRules,
  quatrisRules,
} from '../../index';
import { retroRules, spitefulRules, zenRules } from '../../variants/index';
import { createBot, createPilot } from '../index';
import { between, keyOf, messyGames, RULE_SETS, watchLocks } from '../testing/games';

const FRAME = 1000 / 60;

/** A pilot, with a record of its presses and of the locks that missed its target. */
function fly(game, bot) {
  const presses = [];
  const misses = [];
  let target = [];
  const pilot = createPilot(game, {
    bot,
    onAction: (action) => presses.push({ action, time: game.getTime() }),
    onTarget: (cells) => {
      target = cells;
    },
  });
  game.onEvent((event) => {
    if (event.type === 'lock' && keyOf(event.cells) !== keyOf(target)) misses.push(event);
  });
  const until = (isDone) => {
    while (game.getState().status === 'playing' && !isDone(game.getState())) pilot.advance(FRAME);
  };
  const gaps = () => presses.map(({ time }, index) => time - (presses[index - 1]?.time ?? 0));
  return { pilot, presses, misses, until, gaps };
}

function expectToClear(rows, options) {
  const game = createGame(options);
  const flight = fly(game);
  flight.until(({ lines }) => lines >= rows);
  expect(game.getState().status).toBe('playing');
  expect(flight.misses).toEqual([]);
  return flight;
}

describe('under real gravity', () => {
  const seeds = Array.from({ length: sweep(1, 5) }, (_, index) => index + 1);

  test.each(seeds)('it holds speed 10 for 1,000 rows, with seed %i', (seed) => {
    const { gaps } = expectToClear(1000, { rules: classicRules({ speed: 10 }), seed });
    expect(gaps().filter((gap) => gap < 40).length).toBeLessThan(gaps().length / 100);
  });

  test.each([
    ['the hard set at speed 10', { rules: classicRules({ pieces: 'hard', speed: 10 }) }],
    ['Quatris at level 0', { rules: quatrisRules({ level: 0 }) }],
    ['the console game at level 9', { rules: consoleRules({ level: 9 }) }],
    ['the modern game from level 1 to 20', { rules: modernRules() }],
    ['the modern game at level 20', { rules: modernRules({ level: 20 }) }],
    ['level 20 at the fastest pace', { rules: modernRules({ level: 20 }), pace: 4 }],
    ['speed 10 at the fastest pace', { rules: classicRules({ speed: 10 }), pace: 4 }],
    ['Retro at the fastest pace', { rules: retroRules({ level: 19 }), pace: 4 }],
    ['Zen', { rules: zenRules() }],
  ])('it hits every target for 200 rows of %s', (_, options) => {
    expectToClear(200, { ...options, seed: 'targets' });
  });

  test.each([9, 18, 19, 29])(
    'at Retro level %i it hits every target, a press at a time',
    (level) => {
      const speed = { id: 'steady', startLevel: level, levelAfterLock: () => level };
      const { gaps } = expectToClear(60, { rules: deriveRules(retroRules(), speed), seed: 1 });
      expect(Math.min(...gaps())).toBeGreaterThan(0);
    },
  );
});

test.each([
  ['at speed 1', {}],
  ['at the slowest pace', { rules: classicRules({ speed: 6 }), pace: 0.25 }],
  ['in step mode', { rules: modernRules({ level: 20 }), gravity: false }],
])('%s a person can follow each step and turn', (_, options) => {
  const { presses, gaps } = expectToClear(20, { ...options, seed: 1 });
  const waits = gaps().filter((_, index) => presses[index].action !== 'softDrop');
  expect(Math.min(...waits)).toBe(180);
  expect(Math.max(...waits)).toBe(360);
});

test.each([false, true])('pieces that never fall are played calmly, with gravity %s', (gravity) => {
  const game = createGame({ rules: spitefulRules(), gravity });
  const { presses, misses, until, gaps } = fly(game);
  until(() => false);
  expect([game.getState().outcome, misses]).toEqual(['lockOut', []]);
  const waits = gaps().filter((_, index) => presses[index].action !== 'softDrop');
  expect(Math.min(...waits)).toBe(180);
});

test('it plays on after a top out has emptied the stack, and does not top out again', () => {
  const game = createGame({ rules: zenRules(), seed: 1 });
  const resets = [];
  game.onEvent((event) => event.type === 'stackReset' && resets.push(event));
  const { pilot, misses, until } = fly(game);
  pilot.advance(500);
  while (!resets.length) game.dispatch('hardDrop');
  misses.length = 0;
  until(({ lines }) => lines >= 20);
  expect([resets.length, misses]).toEqual([1, []]);
});

describe.each(Object.entries(RULE_SETS))('under %s rules', (_, ruleSets) => {
  const games = fc
    .tuple(messyGames(ruleSets), fc.constantFrom(0.25, 0.7, 1, 4), fc.boolean())
    .map(([options, pace, gravity]) => ({ ...options, pace, gravity }));
  const runs = { seed: 4, numRuns: sweep(8, 20) };

  test('it takes over in mid-fall, and every piece that can be steered locks on target', () => {
    const property = fc.property(games, between(0, 3000), (options, head) => {
      const game = createGame(options);
      game.advance(head);
      const { pilot, misses } = fly(game);
      const steered = new Set();
      game.subscribe(({ piece }) => steered.add(piece?.id));
      pilot.advance(3000);
      expect(misses.filter(({ piece }) => steered.has(piece.id))).toEqual([]);
    });
    fc.assert(property, runs);
  });

  test('how time is cut into frames does not change the game', () => {
    const property = fc.property(games, fc.constantFrom(30, 60, 144), (options, rate) => {
      const [whole, sliced] = [createGame(options), createGame(options)];
      createPilot(whole).advance(2000);
      const pilot = createPilot(sliced);
      for (let frame = 0; frame < 2 * rate; frame++) pilot.advance(1000 / rate);
      expect(sliced.getState()).toEqual(whole.getState());
      expect(sliced.getTime()).toBe(whole.getTime());
    });
    fc.assert(property, runs);
  });
});

describe('when someone else plays too', () => {
  const well = { board: Array(4).fill('#########.'), queue: ['I', 'O'], seed: 1 };

  test('it plans again after the piece is moved off its path', () => {
    const game = createGame(well);
    const { pilot, until } = fly(game);
    pilot.advance(600);
    for (const action of ['left', 'left', 'rotateCw', 'left']) game.dispatch(action);
    until(({ piece }) => piece.id > 1);
    expect(game.getState().lines).toBe(4);
  });

  test('it picks a new target once the piece has fallen past the way to the old one', () => {
    const game = createGame({ ...well, board: Array(10).fill('.......##.') });
    const onTarget = vi.fn();
    const locks = watchLocks(game);
    const pilot = createPilot(game, { onTarget });
    pilot.advance(0);
    game.advance(12_000);
    pilot.advance(0);
    const [[first], [second]] = onTarget.mock.calls;
    expect(first.map(({ x }) => x)).toEqual([9, 9, 9, 9]);
    pilot.advance(3000);
    expect(keyOf(locks[0].cells)).toBe(keyOf(second));
  });

  test('it rests while the game is paused, even if its own listener paused it', () => {
    const game = createGame(well);
    const { piece } = game.getState();
    const onAction = vi.fn().mockImplementationOnce(() => game.pause());
    const pilot = createPilot(game, { onAction });
    pilot.advance(5000);
    pilot.advance(5000);
    expect(game.getState().piece).toBe(piece);
    expect(onAction).toHaveBeenCalledTimes(1);
    game.resume();
    pilot.advance(5000);
    expect(game.getState().lines).toBe(4);
  });

  test('its target is emptied, once, when the game is ended', () => {
    const game = createGame(well);
    const onTarget = vi.fn();
    const pilot = createPilot(game, { onTarget });
    pilot.advance(FRAME);
    game.end();
    pilot.advance(FRAME);
    pilot.advance(FRAME);
    expect(onTarget.mock.calls.map(([cells]) => cells.length)).toEqual([4, 0]);
  });
});

test('it presses the keys of the plan, and plans once for each piece', () => {
  const game = createGame({ seed: 1 });
  const { actions } = createBot().plan(game);
  const bot = { plan: vi.fn(createBot().plan) };
  const { presses, until } = fly(game, bot);
  until(({ piece }) => piece.id === 20);
  expect(presses.slice(0, actions.length).map(({ action }) => action)).toEqual(actions);
  expect(bot.plan).toHaveBeenCalledTimes(20);
});

test.each([[[]], [['left']], [['hold']], [['hardDrop']]])(
  'a bot that always answers %j cannot stop the clock',
  (actions) => {
    const game = createGame({ rules: modernRules({ level: 20 }), seed: 1 });
    createPilot(game, { bot: { plan: () => ({ actions, cells: [] }) } }).advance(60_000);
    expect(game.getState().status).toBe('over');
  },
);

test.each([
  [() => createPilot(null), /game must be a game from createGame\(\), but got null/],
  [() => createPilot(createGame(), { bot: createBot }), /bot must be a bot/],
  [() => createPilot(createGame(), { bot: null }), /bot must be a bot/],
  [() => createPilot(createGame(), { onAction: 'log' }), /onAction must be a function/],
  [() => createPilot(createGame(), { onTarget: 1 }), /onTarget must be a function/],
  [() => createPilot(createGame(), { speed: 2 }), /createPilot must be one of .* got "speed"/],
  [() => createPilot(createGame()).advance(-1), /the time must be a finite number/],
  [() => createPilot(createGame()).advance(NaN), /the time must be a finite number/],
])('bad input is named in the error: %#', (call, message) => {
  expect(call).toThrow(message);
});

test.each([0.5, 2, 6])('keeps a pace of %d pieces a second', (piecesPerSecond) => {
  const game = createGame({ rules: modernRules(), seed: 4 });
  createPilot(game, { piecesPerSecond }).advance(20_000);
  expect(game.getStats().piecesPerSecond / piecesPerSecond).toBeCloseTo(1, 1);
});

test('loses sooner the more mistakes its bot makes', () => {
  const piecesPlaced = (mistakes) => {
    const game = createGame({ rules: modernRules(), seed: 4, limit: { pieces: 400 } });
    const bot = createBot({ strength: 'fast', mistakes });
    createPilot(game, { bot, piecesPerSecond: 100 }).advance(60_000);
    return game.getStats().pieces;
  };
  expect(piecesPlaced(0)).toBe(400);
  expect(piecesPlaced(0.4)).toBeLessThan(400);
  expect(piecesPlaced(1)).toBeLessThan(piecesPlaced(0.4));
});
