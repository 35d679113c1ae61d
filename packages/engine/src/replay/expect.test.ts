import { describe, expect, test, vi } from 'vitest';
import { createPilot } from '../bot/index';
import { act } from '../game/testing/probes';
import { classicRules, createGame, deriveRules, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from './index';
import { accepted, codeOf, forge } from './testing/texts';

const CONTEST = { rules: modernRules(), seed: 'day', goal: { lines: 40 }, limit: { time: 9000 } };

function replayOf(options) {
  const game = act(createGame({ ...options, record: true }), 'left hardDrop');
  game.advance(9000);
  return encodeReplay(game);
}

test('the game that was asked for gives its outcome and figures', () => {
  expect(verifyReplay(replayOf(CONTEST), { expect: CONTEST })).toMatchObject({
    ...{ ok: true, status: 'over', outcome: 'timeUp', duration: 9000, assists: [] },
    ...{ goal: { lines: 40 }, limit: { time: 9000 }, stats: { pieces: 1, keys: 2 } },
  });
});

test.each([
  ['rules', { rules: classicRules() }],
  ['level', { rules: modernRules({ level: 2 }) }],
  ['seed', { seed: 'night' }],
  ['board', { board: ['#########.'] }],
  ['queue', { queue: ['I'] }],
  ['pace', { pace: 0.5 }],
  ['gravity', { gravity: false }],
  ['goal', { goal: { lines: 4 } }],
  ['goal', { goal: undefined }],
  ['limit', { limit: { time: 9001 } }],
  ['limit', { limit: { time: 9000, pieces: 50 } }],
  ['undo', { undo: true }],
  ['garbage', { garbage: true }],
  ['rules', { rules: undefined }],
])('another %s is refused by name, either way round (%#)', (name, changes) => {
  const other = { ...CONTEST, ...changes };
  for (const [played, expected] of [
    [other, CONTEST],
    [CONTEST, other],
  ]) {
    expect(verifyReplay(replayOf(played), { expect: expected }).error).toEqual({
      code: 'unexpected',
      message: expect.stringContaining(`it has ${name} `),
    });
  }
});

test('the key timing is free unless it is given', () => {
  const text = replayOf({ seed: 42, repeat: { delay: 80, rate: 0 } });
  const codeFor = (expected) => codeOf(verifyReplay(text, { expect: { seed: '42', ...expected } }));
  expect(codeFor({})).toBe('ok');
  expect(codeFor({ repeat: { delay: 80, rate: 0 }, record: true })).toBe('ok');
  expect(codeFor({ repeat: {} })).toBe('unexpected');
  expect(codeFor({ repeat: undefined })).toBe('ok');
  expect(codeFor({ repeat: { delay: 80 } })).toBe('unexpected');
});

describe('after a failed look-up', () => {
  const rigged = replayOf({ seed: '', gravity: false, queue: Array(400).fill('I') });

  test.each([undefined, null, {}, { expect: undefined }, { expect: null }, { anySeed: true }])(
    'the options %j throw',
    (options) => {
      expect(() => verifyReplay(rigged, options)).toThrow('expect must be an object');
    },
  );

  test.each([undefined, null, ''])('the seed %j throws, unless anySeed is on', (seed) => {
    const options = { expect: { ...CONTEST, seed } };
    expect(() => verifyReplay(rigged, options)).toThrow('expect.seed must be');
    expect(codeOf(verifyReplay(replayOf(CONTEST), { ...options, anySeed: true }))).toBe('ok');
    expect(codeOf(verifyReplay(rigged, { ...options, anySeed: true }))).toBe('unexpected');
  });

  test.each([NaN, false, {}, Promise.resolve('day')])('the seed %o always throws', (seed) => {
    expect(() => verifyReplay(rigged, { expect: { seed }, anySeed: true })).toThrow('seed must be');
  });

  test.each(['rules', 'board', 'queue', 'pace', 'gravity', 'repeat', 'goal', 'limit', 'undo'])(
    'a %s of null throws',
    (name) => {
      expect(() => verifyReplay(rigged, { expect: { seed: 1, [name]: null } })).toThrow(name);
    },
  );
});

test.each([false, true])('a seed that is given is compared, 0 too (anySeed: %s)', (anySeed) => {
  const codeFor = (seed) =>
    codeOf(verifyReplay(replayOf({ seed }), { expect: { seed: 0 }, anySeed }));
  expect([codeFor(0), codeFor(1)]).toEqual(['ok', 'unexpected']);
});

test('custom rules need no second option, and nothing of another game is played', () => {
  const turn = vi.fn(classicRules().turn);
  const rules = deriveRules(classicRules(), { id: 'mine', turn });
  const text = encodeReplay(act(createGame({ rules, seed: 1, record: true }), 'rotateCw'));
  turn.mockClear();
  expect(codeOf(verifyReplay(text, { expect: { rules, seed: 2 } }))).toBe('unexpected');
  expect(turn).not.toHaveBeenCalled();
  expect(codeOf(verifyReplay(text, { expect: { rules, seed: 1 } }))).toBe('ok');
  expect(codeOf(verifyReplay(text, { rules, expect: { seed: 1 } }))).toBe('unexpected');
});

test.each([CONTEST, { seed: 1, undo: true }, { seed: 1, garbage: true }])(
  'openReplay gives the same figures for any game (%#)',
  (options) => {
    const text = replayOf(options);
    const { player, ...figures } = accepted(openReplay(text));
    expect(figures).toEqual(verifyReplay(text, { expect: options }));
    expect(player.duration).toBe(figures.duration);
  },
);

test('openReplay plays the game once', () => {
  const score = vi.fn(classicRules().score);
  const rules = { ...classicRules(), score };
  const game = createGame({ rules, seed: 1, record: true });
  game.advance(1);
  const text = encodeReplay(act(game, 'hardDrop hardDrop'));
  score.mockClear();
  accepted(openReplay(text, { rules }));
  expect(score).toHaveBeenCalledTimes(2);
});

test('a bad expect is the mistake of the caller, and throws', () => {
  expect(() => verifyReplay('', { expect: { seed: 1, goal: { lines: 0 } } })).toThrow('goal.lines');
  expect(() => verifyReplay('', { expect: { seed: 1, score: 5 } })).toThrow('each name in expect');
  expect(() => verifyReplay('', { expect: {}, anySeed: 'no' })).toThrow('anySeed must be');
  expect(() => verifyReplay('', { expect: CONTEST, allowAssists: 1 })).toThrow('allowAssists');
});

test.each([{ outcome: 'won' }, { time: 9001 }, { limit: { time: 9001 } }, { assists: ['undo'] }])(
  'neither a replay nor a save can claim %j',
  (claim) => {
    const game = createGame({ ...CONTEST, record: true });
    game.advance(9000);
    expect(openReplay(forge(encodeReplay(game), claim)).ok).toBe(false);
    expect(codeOf(loadGame(forge(saveGame(game), claim)))).toBe('invalid');
  },
);

describe('the peak rate', () => {
  const rules = classicRules({ pieces: { bar: ['####'] }, width: 4, speed: 10 });

  function peakOf(waits) {
    const game = createGame({ rules, record: true });
    for (const ms of waits) {
      game.advance(ms);
      game.dispatch('hardDrop');
    }
    return accepted(openReplay(encodeReplay(game))).peakPiecesPerSecond;
  }

  test('is the rate of steady play', () => {
    expect(peakOf(Array(100).fill(250))).toBe(4);
  });

  test('shows a burst, however long the game idles around it', () => {
    expect(peakOf([600_000, ...Array(39).fill(0), 600_000])).toBe(20);
  });

  test('does not take the pieces of a long wait for a burst', () => {
    expect(peakOf([600_000])).toBeLessThanOrEqual(1);
  });
});

describe('help', () => {
  test('of a kind from a later release asks for that release', () => {
    const save = forge(saveGame(createGame()), { assists: ['coach'] });
    expect(codeOf(loadGame(save))).toBe('newerVersion');
  });

  test.each([
    ['bot', (game) => createPilot(game).advance(16)],
    ['hint', (game) => game.markAssisted('hint')],
  ])('from the %s stays with a game through a save, a clone and an undo', (kind, help) => {
    const game = act(createGame({ seed: 1, undo: true, record: true }), 'hardDrop');
    help(game);
    const later = accepted(loadGame(saveGame(game))).game.clone();
    later.undo();
    expect(openReplay(encodeReplay(later)).assists).toEqual([kind, 'undo']);
  });

  test.each([
    ['bot', (game) => createPilot(game).advance(16)],
    ['hint', (game) => game.markAssisted('hint')],
    ['undo', (game) => game.undo()],
  ])('from the %s is refused unless it is allowed', (kind, help) => {
    const options = { expect: { seed: 1, undo: true } };
    const game = act(createGame({ ...options.expect, record: true }), 'hardDrop');
    expect(codeOf(verifyReplay(encodeReplay(game), options))).toBe('ok');
    help(game);
    const text = encodeReplay(game);
    expect(verifyReplay(text, options).error).toEqual({
      code: 'assisted',
      message: expect.stringContaining(kind),
    });
    expect(verifyReplay(text, { ...options, allowAssists: true }).assists).toEqual([kind]);
  });

  test('of an unknown kind throws', () => {
    expect(() => createGame().markAssisted('friend')).toThrow('assist must be one of');
  });
});
