import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { gameOptions, RULE_SETS } from '../game/testing/random-games';
import { classicRules, createGame, modernRules, quatrisRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted, codeOf, forge } from './testing/texts';

const RUNS = { seed: 8, numRuns: sweep(20, 60) };
const DAY = 86_400_000;
const FASTEST = { delay: 0, rate: 0 };

const start = (options) => createGame({ seed: 1, record: true, ...options });
const slab = (width, height) => Array(height).fill('#'.repeat(width));
const copies = (count, picture) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, picture]));

/** The same rules, with a count of the clock's steps and of the locks. */
function counted(rules) {
  const calls = { fallTime: 0, score: 0 };
  const count = (name) => (value) => {
    calls[name]++;
    return rules[name](value);
  };
  return [{ ...rules, fallTime: count('fallTime'), score: count('score') }, calls];
}

function tap(game, times) {
  for (let count = 0; count < times; count++) {
    game.press(count % 2 ? 'left' : 'right');
    game.release(count % 2 ? 'left' : 'right');
  }
  return game;
}

/** The replay verifies and opens, and the save finds its count of keys by playing its log. */
function expectPlayed(game, options = {}) {
  const replay = encodeReplay(game);
  const verified = verifyReplay(replay, { expect: game.settings });
  expect(accepted(verified).stats).toEqual(game.getStats());
  const { player } = accepted(openReplay(replay, options));
  player.seek(player.duration);
  expect(player.getState()).toEqual(game.getState());
  expect(accepted(loadGame(saveGame(game), options)).game.getStats()).toEqual(game.getStats());
}

describe('large pieces', () => {
  const huge = (pieces) => classicRules({ pieces, width: 30, height: 100, hold: true });
  const offCenter = slab(29, 29).with(14, '#o'.padEnd(29, '#'));

  test.each([
    ['turned and pushed out', { offCenter }, ['rotateCw', 'rotateCcw']],
    ['moved', { offCenter }, ['right', 'left']],
    ['held and dropped', copies(100, slab(30, 31)), ['hold', 'hardDrop']],
  ])('can be %s 10,000 times', (_, pieces, actions) => {
    const game = start({ rules: huge(pieces) });
    for (let count = 0; count < 10_000; count++) game.dispatch(actions[count % 2]);
    expect(game.getStats().keys).toBe(10_000);
    expectPlayed(game);
  });

  test('are turned without a look at each cell', () => {
    const rules = huge({ offCenter });
    let looks = 0;
    const turn = (piece, from, direction, isSolid) => {
      const watched = (x, y) => {
        looks++;
        return isSolid(x, y);
      };
      return rules.turn(piece, from, direction, Object.assign(watched, isSolid));
    };
    const game = start({ rules: { ...rules, turn } });
    game.dispatch('rotateCw');
    expect([game.getState().piece.rotation, looks]).toEqual([1, 0]);
  });
});

describe('time between changes', () => {
  test.each([false, true])(
    'is no work in step mode, with keys down for weeks (undo: %s)',
    (undo) => {
      const game = tap(start({ rules: modernRules(), gravity: false, repeat: FASTEST, undo }), 500);
      game.press('left');
      game.press('softDrop');
      for (let day = 0; day < 29; day++) game.advance(DAY);
      game.dispatch('hardDrop');
      expectPlayed(game);
    },
  );

  test.each([modernRules, quatrisRules])('is no work under an instant soft drop: %o', (build) => {
    const [rules, calls] = counted(build());
    const game = start({ rules, gravity: false, repeat: { ...FASTEST, softDrop: 0, cut: 2000 } });
    game.press('left');
    game.press('softDrop');
    calls.fallTime = 0;
    game.advance(DAY);
    expect(calls.fallTime).toBeLessThan(30);
    expectPlayed(game, { rules });
  });

  test.each([
    ['a piece that never falls', { ...classicRules(), fallTime: () => Infinity }, DAY],
    ['the longest lock delay at 20G', { ...modernRules({ level: 20 }), lock: 10_000 }, 10_000],
  ])('takes the clock a few steps for each move: %s', (_, given, ms) => {
    const [rules, calls] = counted(given);
    const game = start({ rules, pace: 4, repeat: FASTEST, undo: true });
    game.press('left');
    game.advance(ms);
    calls.fallTime = 0;
    accepted(loadGame(saveGame(game), { rules }));
    expect(calls.fallTime).toBeLessThan(250);
    expectPlayed(game, { rules });
  });

  test('takes the clock a few steps for a fall of any height', () => {
    const [rules, calls] = counted(classicRules({ height: 100 }));
    const game = start({ rules });
    calls.fallTime = 0;
    game.advance(90_000);
    expect(game.getState().piece.y).toBe(90);
    expect(calls.fallTime).toBeLessThan(5);
  });

  test('leaves every timer and undo as one millisecond after another does', () => {
    const key = fc.constantFrom('left', 'right', 'softDrop', 'rotateCw');
    const moves = fc.array(fc.tuple(fc.constantFrom('press', 'release'), key, fc.nat(1200)));
    const options = gameOptions(fc.oneof(...Object.values(RULE_SETS)));
    const property = fc.property(options, fc.boolean(), moves, (given, undo, list) => {
      const [whole, sliced] = [0, 1].map(() => createGame({ ...given, undo }));
      for (const [method, action, ms] of list) {
        whole[method](action);
        sliced[method](action);
        whole.advance(ms);
        for (let count = 0; count < ms; count++) sliced.advance(1);
        expect(saveGame(whole)).toBe(saveGame(sliced));
      }
      while (sliced.canUndo()) {
        whole.undo();
        sliced.undo();
        expect(saveGame(whole)).toBe(saveGame(sliced));
      }
    });
    fc.assert(property, RUNS);
  });
});

describe('a game that plays itself', () => {
  const bar = slab(4, 1);
  const endless = (pieces, width = 4, height = 4) =>
    classicRules({ pieces, width, height, speed: 10, randomizer: 'bag' });

  test.each([
    ['on a small board', endless({ bar }), 100_000],
    ['on a tall board', endless({ bar }, 4, 100), 32_000],
    ['with a large piece', endless({ slab: slab(30, 31) }, 30, 32), 70_000],
    ['with a hundred locks for each fall', endless({ bar, ...copies(99, slab(4, 4)) }), 50_000],
  ])('is stopped %s, and padding buys little', (_, given, mostLocks) => {
    const [rules, calls] = counted(given);
    const game = tap(start({ rules, pace: 4 }), 1000);
    const text = forge(encodeReplay(game), { time: 29 * DAY });
    for (const read of [
      () => verifyReplay(text, { expect: game.settings }),
      () => openReplay(text, { rules }),
    ]) {
      calls.score = 0;
      expect(codeOf(read())).toBe('tooMuchWork');
      expect(calls.score).toBeLessThan(mostLocks);
    }
  });

  test('still opens from a save, with undo from there on', () => {
    const [rules, calls] = counted(endless({ bar }));
    const game = tap(start({ rules, pace: 4, undo: true }), 10);
    const text = forge(saveGame(game), { time: 29 * DAY });
    const loaded = accepted(loadGame(text, { rules })).game;
    expect(calls.score).toBeLessThan(40_000);
    expect([loaded.getState(), loaded.canUndo()]).toEqual([game.getState(), false]);
    loaded.dispatch('hardDrop');
    expect(loaded.canUndo()).toBe(true);
  });

  test('is stopped in the part of a save that can be redone', () => {
    const [rules, calls] = counted(endless({ bar }));
    const game = start({ rules, pace: 4, undo: true });
    game.dispatch('hardDrop');
    const redo = forge(encodeReplay(game), { time: 29 * DAY });
    game.undo();
    const loaded = accepted(loadGame(forge(saveGame(game), { redo }), { rules })).game;
    expect(calls.score).toBeLessThan(40_000);
    expect(loaded.canRedo()).toBe(false);
  });

  test('verifies after half an hour', () => {
    const game = start({ rules: endless({ bar }), pace: 4 });
    game.advance(DAY / 48);
    expectPlayed(game);
  });
});

test('a key that comes up without having gone down is refused at once', () => {
  const [rules, calls] = counted(classicRules());
  const codes = [{ type: 'keyUp', action: 'left' }];
  const text = forge(encodeReplay(start({ rules })), { time: DAY, codes }, 'AA'.repeat(98_000));
  calls.score = 0;
  expect(codeOf(openReplay(text, { rules }))).toBe('mismatch');
  expect(calls.score).toBe(0);
});
