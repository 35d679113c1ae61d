import { describe, expect, test } from 'vitest';
import { classicRules, consoleRules, createGame, modernRules, quatrisRules } from '..';

const circular = {};
circular.self = circular;

describe('a bad option throws, naming the option, what is allowed and the value', () => {
  test.each([
    [{ speed: 0 }, 'speed must be a whole number from 1 to 10, but got 0.'],
    [{ speed: 11 }, 'speed must be a whole number from 1 to 10, but got 11.'],
    [{ speed: 2.5 }, 'speed must be a whole number from 1 to 10, but got 2.5.'],
    [{ speed: NaN }, 'speed must be a whole number from 1 to 10, but got NaN.'],
    [{ speed: '3' }, 'speed must be a whole number from 1 to 10, but got "3".'],
    [{ speed: null }, 'speed must be a whole number from 1 to 10, but got null.'],
    [{ speed: circular }, 'speed must be a whole number from 1 to 10, but got an object.'],
    [{ width: 3 }, 'width must be a whole number from 4 to 30, but got 3.'],
    [{ width: 31 }, 'width must be a whole number from 4 to 30, but got 31.'],
    [{ height: 3 }, 'height must be a whole number from 4 to 100, but got 3.'],
    [{ height: 1e9 }, 'height must be a whole number from 4 to 100, but got 1000000000.'],
    [{ preview: 7 }, 'preview must be a whole number from 0 to 6, but got 7.'],
    [{ lockDelay: -1 }, 'lockDelay must be a whole number from 0 to 10000, but got -1.'],
    [{ randomizer: 'fair' }, 'randomizer must be one of "uniform", "bag", but got "fair".'],
    [{ risingSpeed: 'false' }, 'risingSpeed must be one of true, false, but got "false".'],
    [{ ghost: 1 }, 'ghost must be one of true, false, but got 1.'],
    [{ hold: null }, 'hold must be one of true, false, but got null.'],
    [{ level: 3 }, /each name in the options of classicRules .*"speed".* but got "level"/],
    ['hard', 'the options of classicRules must be an object, but got "hard".'],
    [{ pieces: 'all' }, 'pieces must be "easy", "hard" or { name: rows }, but got "all".'],
    [{ pieces: {} }, 'the number of pieces must be a whole number from 1 to 100, but got 0.'],
    [{ pieces: 'hard', width: 4 }, 'width must be at least 5 for the piece I5, but got 4.'],
    [{ pieces: { a: Array(5).fill('#') }, height: 4 }, 'height must be at least 5 for the piece a'],
    [{ pieces: { a: ['#.', '.#'] } }, 'pieces.a must be one connected shape, but got ["#.",".#"].'],
    [{ pieces: { a: ['..'] } }, 'pieces.a must be one connected shape'],
    [{ pieces: { a: ['##', '#'] } }, 'pieces.a must be equally long rows'],
    [{ pieces: { a: ['#x'] } }, 'pieces.a must be equally long rows of "#", "o" and "."'],
    [{ pieces: { a: '##' } }, 'pieces.a must be equally long rows'],
    [{ pieces: { a: ['#'.repeat(1e6)] } }, '31 at most each way'],
    [{ pieces: { a: ['o#o'] } }, 'no axis, one, or two that are neighbours, but got ["o#o"].'],
    [{ pieces: { a: ['ooo'] } }, 'no axis, one, or two that are neighbours, but got ["ooo"].'],
  ])('in classicRules (%#)', (options, message) => {
    expect(() => classicRules(options)).toThrow(message);
  });

  test.each([
    [consoleRules, 1, 9],
    [quatrisRules, 0, 9],
    [modernRules, 1, 20],
  ])('in %o', (build, min, max) => {
    for (const level of [min - 1, max + 1, 1.5, NaN]) {
      expect(() => build({ level })).toThrow(
        `level must be a whole number from ${min} to ${max}, but got ${level}.`,
      );
    }
    const names = build === modernRules ? '"level", "halfTurn"' : '"level"';
    expect(() => build({ speed: 2 })).toThrow(`must be one of ${names}, but got "speed".`);
  });

  test.each([
    [{ rules: 'modern' }, 'rules must be a rule set, such as classicRules(), but got "modern".'],
    [
      { rules: modernRules },
      'rules must be a rule set, such as classicRules(), but got a function',
    ],
    [{ rules: null }, 'rules must be a rule set, such as classicRules(), but got null.'],
    [{ seed: NaN }, 'seed must be a finite number or a string, but got NaN.'],
    [{ seed: null }, 'seed must be a finite number or a string, but got null.'],
    [
      { board: ['#########.', '##'] },
      'board[1] must be 10 characters, each ".", "#", a colour from 1 to 9, or',
    ],
    [{ board: ['####  ####'] }, 'board[0] must be 10 characters'],
    [{ board: '#########.' }, 'board must be a list of at most 20 rows, but got "#########.".'],
    [{ board: Array(21).fill('#########.') }, 'board must be a list of at most 20 rows'],
    [{ queue: ['I', 'I5'] }, /queue\[1\] must be one of "I", "O", .*"L", but got "I5"/],
    [{ queue: 'IO' }, 'queue must be a list of piece names, but got "IO".'],
    [{ pace: 0 }, 'pace must be a number from 0.25 to 4, but got 0.'],
    [{ pace: '1' }, 'pace must be a number from 0.25 to 4, but got "1".'],
    [{ repeat: { rate: -1 } }, 'repeat.rate must be a number from 0 to 2000, but got -1.'],
    [{ repeat: { delay: NaN } }, 'repeat.delay must be a number from 0 to 2000, but got NaN.'],
    [{ repeat: 33 }, 'repeat must be an object, but got 33.'],
    [{ gravity: 0 }, 'gravity must be one of true, false, but got 0.'],
    [{ record: 'yes' }, 'record must be one of true, false, but got "yes".'],
    [{ speed: 3 }, /each name in the options of createGame .* but got "speed"/],
  ])('in createGame (%#)', (options, message) => {
    expect(() => createGame(options)).toThrow(message);
  });

  test.each(['dispatch', 'press', 'release'])('in %s', (method) => {
    expect(() => createGame()[method]('up')).toThrow(/action must be one of "left".* got "up"/);
  });
});

test.each([
  [4, 4],
  [30, 100],
])('a board of %i × %i is allowed, and its rows clear', (width, height) => {
  const board = [
    '#'
      .repeat(width / 2 - 2)
      .concat('....')
      .padEnd(width, '#'),
  ];
  const game = createGame({ rules: classicRules({ width, height }), board, queue: ['I'] });
  game.dispatch('hardDrop');
  expect(game.getState().lines).toBe(1);
  expect(game.getState().board).toEqual(Array(height).fill(Array(width).fill(null)));
});

test('undefined means the default', () => {
  const { rules, ...settings } = createGame({
    rules: undefined,
    pace: undefined,
    seed: 1,
  }).settings;
  expect(rules.options).toEqual(classicRules({ speed: undefined }).options);
  expect(settings).toEqual({
    seed: 1,
    board: [],
    queue: [],
    pace: 1,
    repeat: { delay: 167, rate: 33 },
    gravity: true,
    record: false,
  });
});

test('the default rules take every option of classicRules', () => {
  const { rules } = createGame().settings;
  expect(rules.withOptions({ pieces: 'hard', speed: 2 }).pieces).toHaveLength(29);
  expect(rules.withOptions({ pieces: { a: ['#'] } }).pieces).toHaveLength(1);
});

test("the caller's lists are copied", () => {
  const queue = ['I', 'I', 'I'];
  const game = createGame({ queue });
  queue.fill('O');
  game.dispatch('hardDrop');
  expect(game.getState().next[0].name).toBe('I');
});

// The name of a score table holds every option, so a new one is left out where it has its default.
test.each([
  [
    classicRules,
    {
      ...{ pieces: 'easy', speed: 1, risingSpeed: false, width: 10, height: 20, preview: 1 },
      ...{ ghost: false, randomizer: 'uniform', hold: false, lockDelay: 0 },
    },
  ],
  [consoleRules, { level: 1 }],
  [quatrisRules, { level: 9 }],
  [modernRules, { level: 1 }],
])('%o has the options that stored scores are filed under', (build, options) => {
  const { rules, ...settings } = createGame({ rules: build(), seed: 1 }).settings;
  expect(rules.options).toStrictEqual(options);
  expect(settings).toStrictEqual({
    ...{ seed: 1, board: [], queue: [], pace: 1, gravity: true, record: false },
    repeat: { delay: 167, rate: 33 },
  });
});
