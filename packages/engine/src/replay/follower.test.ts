import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createPilot } from '../bot/index';
import { act, eventsOf, lower } from '../game/testing/probes';
import {
  contestOptions,
  endings,
  movesWithHandling,
  play,
  RULE_SETS,
} from '../game/testing/random-games';
import { classicRules, createGame, modernRules } from '../index';
import { createMatch } from '../match/index';
import { matchOptions, scripts } from '../match/testing/random-matches';
import { followGame } from './index';
import { codeOf } from './testing/texts';

const RUNS = { seed: 28, numRuns: sweep(20, 80) };
const DAY = 86_400_000;
const OK = { ok: true };

const viewOf = (game) => [game.getState(), game.getStats(), game.getAssists(), game.settings];
const sent = (entries) => JSON.parse(JSON.stringify(entries));

function entriesOf(game) {
  const entries = [];
  game.onInput((entry) => entries.push(entry));
  return entries;
}

/** Three followers: one fed at each `check`, one entry by entry, and one only at the `finish`. */
function watch(game) {
  const events = eventsOf(game);
  const entries = entriesOf(game);
  const [inBatches, atOnce, late] = [0, 1, 2].map(() => {
    const follower = followGame(game.settings);
    return { follower, heard: eventsOf(follower) };
  });
  game.onInput((entry) => expect(atOnce.follower.feed([entry], entry.time)).toEqual(OK));
  let fed = 0;

  function expectToCatchUp({ follower, heard }, batch) {
    expect(follower.feed(sent(batch), game.getTime())).toEqual(OK);
    expect(viewOf(follower)).toEqual(viewOf(game));
    expect(follower.getTime()).toBe(game.getTime());
    expect(heard).toEqual(events);
  }

  function check() {
    expectToCatchUp(inBatches, entries.slice(fed));
    fed = entries.length;
  }

  function finish() {
    check();
    expectToCatchUp(atOnce, []);
    expectToCatchUp(late, entries);
  }
  return { entries, check, finish };
}

describe.each(Object.entries(RULE_SETS))(
  'under %s rules, a follower equals its source',
  (_, ruleSets) => {
    const batchSizes = fc.integer({ min: 1, max: 15 });

    test('in a random game', () => {
      const types = new Set();
      const games = fc.tuple(contestOptions(ruleSets), fc.boolean());
      const scenes = fc.tuple(movesWithHandling, endings, movesWithHandling);
      const property = fc.property(games, scenes, batchSizes, ([options, record], scene, size) => {
        const [before, ending, after] = scene;
        const game = createGame({ ...options, record });
        const { entries, check, finish } = watch(game);
        for (const [index, move] of [...before, ending, ...after].entries()) {
          if (move === ending) ending(game);
          else play(game, [move]);
          if (index === size) game.markAssisted('hint');
          if (index % size === 0) check();
        }
        finish();
        for (const { type } of entries) types.add(type);
      });
      fc.assert(property, RUNS);
      // Every type but garbage.
      expect(types.size).toBe(12);
    });

    test('on each board of a random match', () => {
      const property = fc.property(
        matchOptions(ruleSets),
        scripts,
        batchSizes,
        (options, script, size) => {
          const match = createMatch({ ...options, players: 2 + (size % 2), record: false });
          const watchers = match.games.map(watch);
          for (const [index, [side, move]] of script.entries()) {
            play(match.games[side], [move]);
            if (index % (4 * size) === 0) for (const { check } of watchers) check();
          }
          match.advance(60_000);
          match.end();
          for (const { finish } of watchers) finish();
        },
      );
      fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 4 });
    });
  },
);

test('entries are plain, and carry the time just after them', () => {
  const game = createGame({ seed: 1, undo: true });
  const entries = entriesOf(game);
  game.advance(10);
  game.press('left');
  game.dispatch('hold');
  game.pause();
  game.resume();
  game.dispatch('hardDrop');
  game.advance(10);
  game.undo();
  game.end();
  expect(entries).toEqual([
    { time: 10, type: 'keyDown', action: 'left' },
    { time: 10, type: 'keyUp', action: 'left' },
    { time: 10, type: 'pause' },
    { time: 10, type: 'resume' },
    { time: 10, type: 'action', action: 'hardDrop' },
    { time: 0, type: 'undo', from: 20 },
    { time: 0, type: 'end' },
  ]);
});

test('a game that ends in the first instant after its last millisecond is followed to its end', () => {
  const game = createGame({ rules: modernRules(), seed: 1, limit: { pieces: 1 } });
  const { entries, check, finish } = watch(game);
  act(lower(game), `${'left right '.repeat(7)}left`);
  check();
  game.advance(100);
  expect(entries.at(-1)).toEqual({ time: 0, type: 'over' });
  finish();
});

test.each([
  ['at an input', (game) => game.dispatch('hardDrop')],
  ['at a key', (game) => game.press('hardDrop')],
  ['as time passes', (game) => game.advance(60_000)],
  [
    'as soon as time passes',
    (game) => act(lower(game), `${'left right '.repeat(7)}left`).advance(1),
  ],
])('a game whose rule set throws %s is followed to its end', (_, provoke) => {
  const rules = { ...modernRules(), levelAfterLock: () => Number.NaN };
  for (const game of [createGame({ rules }), createMatch({ rules }).games[0]]) {
    const { finish } = watch(game);
    expect(() => provoke(game)).toThrow(/the result of levelAfterLock/);
    expect(game.getState().outcome).toBe('ended');
    finish();
  }
});

describe('listeners', () => {
  test('may play, and their entries come in order', () => {
    const game = createGame({ seed: 1, undo: true });
    game.onInput(({ action }) => action === 'left' && act(game, 'rotateCw hardDrop'));
    const { entries, finish } = watch(game);
    game.onEvent(({ type }) => type === 'lock' && game.pause());
    game.dispatch('left');
    const names = entries.map(({ type, action }) => action ?? type);
    expect(names).toEqual(['left', 'rotateCw', 'hardDrop', 'pause']);
    finish();
  });

  test('of states and events find the log complete, even after one of them has played', () => {
    const game = createGame({ seed: 1 });
    const entries = entriesOf(game);
    const follower = followGame(game.settings);
    const stop = game.subscribe(() => {
      stop();
      game.dispatch('right');
      game.advance(2000);
    });
    const results = [];
    game.subscribe(() => results.push(follower.feed(entries.splice(0), game.getTime())));
    game.dispatch('left');
    expect(results).toEqual([OK, OK]);
    expect(viewOf(follower)).toEqual(viewOf(game));
  });

  test.each([
    ['', () => {}],
    [', even if a listener of a log plays', (match) => match.advance(0)],
  ])('of one board find the logs of all boards complete%s', (_, onEntry) => {
    // The first piece clears two rows as it lands, so garbage arrives in the middle of the time.
    const rules = classicRules({ pieces: { O: ['o#', '##'] }, width: 4 });
    const match = createMatch({ rules, seed: 1, board: ['#..#', '#..#'] });
    for (const game of match.games) game.onInput(() => onEntry(match));
    const logs = match.games.map(entriesOf);
    const lengths = [];
    for (const game of match.games) game.subscribe(() => lengths.push(logs.flat().length));
    match.advance(21_000);
    expect(logs.flat()).toMatchObject(Array(2).fill({ type: 'garbage', time: 18_000 }));
    expect(lengths).toEqual([2, 2]);
  });

  test('hear only what follows their coming, and nothing of a clone', () => {
    const game = act(createGame({ seed: 1 }), 'left');
    const listener = vi.fn();
    const stop = game.onInput(listener);
    act(game.clone(), 'left');
    act(game, 'right');
    stop();
    act(game, 'left');
    expect(listener.mock.calls).toEqual([[{ time: 0, type: 'action', action: 'right' }]]);
  });

  test('that throw keep nothing from the others', () => {
    const game = createGame({ seed: 1 });
    game.onInput(() => JSON.parse('no'));
    const [entries, events] = [entriesOf(game), eventsOf(game)];
    expect(() => game.dispatch('left')).toThrow(SyntaxError);
    expect([entries.length, events.length]).toEqual([1, 1]);
  });
});

describe('the time that is fed', () => {
  const left = (time) => ({ time, type: 'action', action: 'left' });

  test('never takes the follower back, and may be left out', () => {
    const follower = followGame({ seed: 1 });
    expect([follower.feed([left(500)], 100), follower.feed([])]).toEqual([OK, OK]);
    expect(follower.getTime()).toBe(500);
  });

  test('shuts out entries from before it', () => {
    const follower = followGame({ seed: 1 });
    follower.feed([], 500.9);
    expect(follower.feed([left(499)]).error).toEqual({
      code: 'mismatch',
      message: 'The entry is for 499 ms, but the game is at 500 ms.',
    });
    expect(follower.feed([left(500)])).toEqual(OK);
  });

  test('stops at a pause', () => {
    const follower = followGame({ seed: 1 });
    expect(follower.feed([{ time: 5, type: 'pause' }], 9000)).toEqual(OK);
    expect(follower.getTime()).toBe(5);
  });
});

describe('a refused batch', () => {
  const drop = { time: 10, type: 'action', action: 'hardDrop' };
  const circular = { ...drop };
  circular.action = circular;

  test.each([
    [null, 'invalid'],
    ['left', 'invalid'],
    [[], 'invalid'],
    [circular, 'invalid'],
    [{ time: 10 }, 'invalid'],
    [{ time: 10, type: 'keyUp' }, 'invalid'],
    [{ ...drop, action: ['left'] }, 'invalid'],
    [{ ...drop, time: -1 }, 'invalid'],
    [{ ...drop, time: 10.5 }, 'invalid'],
    [{ ...drop, time: '10' }, 'invalid'],
    [{ ...drop, time: 1e15 }, 'tooLong'],
    [{ ...drop, time: 9 }, 'mismatch'],
    [{ ...drop, time: DAY }, 'mismatch'],
    [{ ...drop, action: 'hold' }, 'mismatch'],
    [{ ...drop, type: 'keyDown' }, 'mismatch'],
    [{ ...drop, action: 'constructor' }, 'newerVersion'],
    [{ ...drop, type: '__proto__' }, 'newerVersion'],
    [{ ...drop, score: 1 }, 'newerVersion'],
    [JSON.parse('{"time":10,"type":"pause","__proto__":{"a":1}}'), 'newerVersion'],
    [{ time: 10, type: 'repeat', repeat: { delay: -1 } }, 'invalid'],
    [{ time: 10, type: 'repeat', repeat: { toString: 1 } }, 'newerVersion'],
    [{ time: 10, type: 'startingRepeat', repeat: { delay: 1 } }, 'mismatch'],
    [{ time: 10, type: 'garbage', rows: 1e9 }, 'invalid'],
    [{ time: 10, type: 'garbage', rows: 1 }, 'mismatch'],
    [{ time: 10, type: 'assist', assist: 'luck' }, 'invalid'],
    [{ time: 10, type: 'resume' }, 'mismatch'],
    [{ time: 10, type: 'over' }, 'mismatch'],
    [{ time: 0, type: 'undo' }, 'invalid'],
    [{ time: 5, type: 'undo', from: 10 }, 'mismatch'],
    [{ time: 10, type: 'redo', from: 10 }, 'mismatch'],
  ])('with the entry %o gives %s, and nothing of it is played', (entry, code) => {
    const [follower, clean] = [0, 1].map(() => followGame({ seed: 1, undo: true }));
    const [events, cleanEvents] = [follower, clean].map(eventsOf);
    const state = follower.getState();
    expect(follower.feed([drop, entry], 20)).toMatchObject({
      ok: false,
      index: 1,
      error: { code },
    });
    expect(follower.getState()).toBe(state);
    const batch = [
      { ...drop, time: 7 },
      { time: 0, type: 'undo', from: 8 },
    ];
    expect([follower.feed(batch, 20), clean.feed(batch, 20)]).toEqual([OK, OK]);
    expect([viewOf(follower), events]).toEqual([viewOf(clean), cleanEvents]);
  });

  test.each([
    [undefined, 0, 'invalid'],
    [{ length: 1, 0: drop }, 0, 'invalid'],
    [[drop], Number.NaN, 'invalid'],
    [[drop], Infinity, 'invalid'],
    [[drop], -1, 'invalid'],
    [[drop], '10', 'invalid'],
    [[drop], 31 * DAY, 'tooLong'],
    [{ count: 1_000_001 }, 10, 'tooLarge'],
  ])('of %o up to %o gives %s, for no one entry', (entries, time, code) => {
    const follower = followGame({ seed: 1 });
    const list = entries?.count ? Array(entries.count).fill(drop) : entries;
    expect(follower.feed(list, time)).toMatchObject({ ok: false, index: null, error: { code } });
    expect(follower.getStats().pieces).toBe(0);
  });

  test.each([
    ['time', { type: 'end' }],
    ['action', { time: 0, type: 'keyDown', action: 5 }],
    ['repeat', { time: 0, type: 'startingRepeat' }],
    ['rows', { time: 0, type: 'garbage', rows: 0 }],
  ])('names %s as the part that is wrong', (part, entry) => {
    expect(followGame({ seed: 1 }).feed([entry]).error.message).toBe(
      `The batch holds no possible game: "${part}" is wrong.`,
    );
  });
});

describe('the work of a batch', () => {
  const rules = classicRules({ pieces: { I: ['#o##'] }, width: 4, speed: 10 });

  test('is bounded where the game plays itself', () => {
    const follower = followGame({ rules, seed: 1 });
    expect(codeOf(follower.feed([], 29 * DAY))).toBe('tooMuchWork');
    expect(follower.feed([], 60_000)).toEqual(OK);
  });

  test('is not taken back by an undo', () => {
    const tall = classicRules({ pieces: { I: ['o'] }, width: 30, height: 100 });
    const game = createGame({ rules: tall, seed: 1, undo: true, repeat: { delay: 1, rate: 1 } });
    const entries = entriesOf(game);
    game.press('softDrop');
    game.advance(100);
    game.undo();
    expect(followGame(game.settings).feed(entries)).toEqual(OK);
    const flood = Array(20_000).fill(entries).flat();
    expect(codeOf(followGame(game.settings).feed(flood))).toBe('tooMuchWork');
  });

  test('is bounded in a flood of garbage', () => {
    const flood = Array(100_000).fill({ time: 0, type: 'garbage', rows: 1 });
    expect(codeOf(followGame({ seed: 1, garbage: true }).feed(flood))).toBe('tooMuchWork');
  });

  test('allows a long game in one piece', () => {
    const game = createGame({ seed: 1, gravity: false, undo: true });
    const entries = entriesOf(game);
    createPilot(game).advance(60_000);
    for (let count = 0; count < 15_000; count++) act(game, 'left rotateCw hardDrop').undo();
    for (let day = 0; day < 29; day++) game.advance(DAY);
    const follower = followGame(game.settings);
    expect(follower.feed(entries, game.getTime())).toEqual(OK);
    expect(viewOf(follower)).toEqual(viewOf(game));
  });
});

test.each([
  [{}, /seed must be the seed of the game to follow, but got undefined/],
  [undefined, /options of followGame must be an object/],
  [{ seed: 1, pace: 9 }, /pace must be/],
])('the options %j throw', (options, message) => {
  expect(() => followGame(options)).toThrow(message);
});
