import { describe, expect, test } from 'vitest';
import { playSteadily } from '../game/testing/steady-player';
import { classicRules, createGame, deriveRules, modernRules, quatrisRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted, codeOf, forge, sampleGame } from './testing/texts';

const DAY = 86_400_000;

test('a game without a recording, or no game, is the mistake of the caller', () => {
  expect(() => encodeReplay(createGame())).toThrow(/record must be true/);
  expect(() => encodeReplay(undefined)).toThrow(/game must be from createGame/);
  expect(() => saveGame({})).toThrow(/game must be from createGame/);
  expect(() => openReplay('', { rules: 'modern' })).toThrow(/rules must be a rule set/);
  expect(() => loadGame('', modernRules())).toThrow(/options/);
});

describe('size', () => {
  // The longest list of options, and nothing locks, so the game lasts.
  const rules = classicRules({ lockDelay: 500 });

  function tenMinutes(waits, frame = Infinity) {
    const game = createGame({ rules, seed: 999_999_999, gravity: false, record: true });
    for (let input = 0; input < 3600; input++) {
      const key = ['left', 'right', 'softDrop'][(input >> 1) % 3];
      game[input % 2 ? 'release' : 'press'](key);
      for (let left = waits[input % waits.length]; left > 0; left -= frame) {
        game.advance(Math.min(left, frame));
      }
    }
    return encodeReplay(game);
  }

  test.each([
    ['even taps', [80, 253, 80, 254, 80, 253], 10_000],
    ['bursts', [1, 1, 1, 1, 1, 995], 10_000],
    ['the dearest timing', [...Array(39).fill(256), ...Array(20).fill(0), 16], 10_300],
  ])('ten minutes of three held keys a second take 10 kB or so: %s', (_, waits, most) => {
    const replay = tenMinutes(waits);
    expect(accepted(openReplay(replay)).duration).toBe(600_000);
    expect(replay.length).toBeLessThanOrEqual(most);
  });

  test('the frame rate leaves no trace', () => {
    expect(tenMinutes([80, 253], 1000 / 144)).toBe(tenMinutes([80, 253]));
  });
});

describe('a game that ends before any more time has passed', () => {
  function expectSameEnd(game, reason) {
    const time = game.getTime();
    expect(game.getState().status).toBe('playing');
    game.advance(16);
    expect([game.getState().status, game.getTime()]).toEqual(['over', time]);
    const { player } = accepted(openReplay(encodeReplay(game)));
    const events = [];
    player.onEvent((event) => events.push(event));
    player.advance(time);
    expect(player.getState()).toEqual(game.getState());
    expect(events.at(-1)).toMatchObject({ type: 'gameOver', reason });
  }

  test('by a lock with no resets left', () => {
    const board = Array(20).fill('#########.');
    const game = createGame({ rules: modernRules(), board, queue: ['O'], record: true });
    game.advance(10);
    for (let move = 0; move < 15; move++) game.dispatch(move % 2 ? 'left' : 'right');
    expectSameEnd(game, 'lockOut');
  });

  test('by a fall that speedUp made due', () => {
    const board = Array(18).fill('#########.');
    const game = createGame({ rules: quatrisRules(), board, queue: ['O', 'O'], record: true });
    game.advance(560);
    game.dispatch('speedUp');
    expectSameEnd(game, 'blockOut');
  });
});

describe('custom rules', () => {
  const double = deriveRules(classicRules(), { id: 'double', score: ({ rows }) => 2 + rows });
  const played = (rules) => playSteadily(createGame({ rules, seed: 1, record: true }), 20_000);
  const readers = [
    [openReplay, encodeReplay],
    [loadGame, saveGame],
  ];

  test.each(readers)('%o needs them, and rebuilds them with the options', (read, write) => {
    const text = write(played(double.withOptions({ speed: 3 })));
    expect(read(text).error).toEqual({
      code: 'unknownRules',
      message: expect.stringContaining('"double"'),
    });
    expect(codeOf(read(text, { rules: double }))).toBe('ok');
    expect(codeOf(read(text, { rules: [modernRules(), double] }))).toBe('ok');
  });

  test.each([
    ['score', { score: () => 7 }],
    ['speed', { fallTime: () => 100 }],
    ['order', { randomizer: 'bag' }],
    ['board', { width: 12 }],
  ])('another %s under a built-in id is refused, unless it is supplied', (_, changes) => {
    const rules = { ...classicRules(), ...changes };
    for (const [read, write] of readers) {
      const text = write(played(rules));
      expect(codeOf(read(text))).toBe('mismatch');
      expect(codeOf(read(text, { rules }))).toBe('ok');
    }
  });
});

describe('forged replays', () => {
  const game = sampleGame();
  const replay = encodeReplay(game);

  test.each([
    [{ score: 999_999 }, 'mismatch'],
    [{ lines: 0 }, 'mismatch'],
    [{ level: 20 }, 'mismatch'],
    [{ seed: 6 }, 'mismatch'],
    [{ status: 'over', outcome: 'blockOut' }, 'mismatch'],
    [{ time: 29 * DAY }, 'mismatch'],
    [{ time: 31 * DAY }, 'tooLong'],
    [{ time: 1e300 }, 'tooLong'],
    [{ time: 10 }, 'invalid'],
    [{ seed: undefined }, 'invalid'],
    [{ pace: 0.001 }, 'invalid'],
    [{ rules: 'classic', options: { width: 1e9, height: 1e9 } }, 'invalid'],
    [{ rules: 'constructor' }, 'unknownRules'],
  ])('%j gives %s', (changes, code) => {
    expect(verifyReplay(forge(replay, changes), { expect: game.settings }).ok).toBe(false);
    expect(codeOf(openReplay(forge(replay, changes)))).toBe(code);
  });
});

test('what is recorded does not depend on whether anyone looks at the state', () => {
  const [watched, unwatched] = [true, false].map((looks) => {
    const game = createGame({ rules: modernRules(), seed: 1, record: true });
    for (const action of [...Array(9).fill('left'), 'hold', 'hold', 'speedUp', 'hardDrop']) {
      if (looks) game.getState();
      game.dispatch(action);
      game.advance(1100);
    }
    return encodeReplay(game);
  });
  expect(watched).toBe(unwatched);
  expect(codeOf(openReplay(watched))).toBe('ok');
});

describe('work', () => {
  const endless = (speed) =>
    classicRules({ pieces: { bar: ['####'] }, speed, width: 4, height: 4 });

  test.each([
    ['a game that plays itself', { rules: endless(10), pace: 4 }],
    ['a game that plays itself slowly', { rules: endless(1), pace: 0.25 }],
  ])('a short text cannot ask for weeks of %s', (_, options) => {
    const game = createGame({ ...options, seed: 1, record: true });
    game.press('left');
    const text = forge(encodeReplay(game), { time: 29 * DAY });
    expect(codeOf(verifyReplay(text, { expect: game.settings }))).toBe('tooMuchWork');
    expect(codeOf(openReplay(text))).toBe('tooMuchWork');
  });

  test('weeks of thought in step mode are no work', () => {
    const game = createGame({ gravity: false, record: true });
    for (let day = 0; day < 29; day++) game.advance(DAY);
    game.dispatch('hardDrop');
    expect(accepted(openReplay(encodeReplay(game))).duration).toBe(29 * DAY);
  });

  test.each([
    ['a day at three held keys a second', DAY, 333, {}],
    ['half an hour of keys held at the fastest repeat', DAY / 48, 2000, { delay: 0, rate: 0 }],
  ])('%s is within the limits', (_, duration, heldFor, repeat) => {
    const game = createGame({ gravity: false, repeat, record: true });
    for (let press = 0; game.getTime() < duration; press++) {
      const key = press % 2 ? 'left' : 'right';
      game.press(key);
      game.advance(heldFor);
      game.release(key);
    }
    expect(accepted(openReplay(encodeReplay(game))).duration).toBe(game.getTime());
  });
});
