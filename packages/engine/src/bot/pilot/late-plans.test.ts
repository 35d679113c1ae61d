import { describe, expect, test, vi } from 'vitest';
import { createGame, modernRules } from '../../index';
import { createMatch } from '../../match/index';
import { retroRules, spitefulRules } from '../../variants/index';
import { createBot, createPilot } from '../index';
import { keyOf, playPieces, watchLocks } from '../testing/games';

const FRAME = 16;
const attacker = createBot({ style: 'attack', strength: 'fast' });

/** A pilot whose bot answers after `delay` milliseconds of game time. */
function fly(game, { delay = 0, answer = attacker.plan, ...options } = {}) {
  let due = [];
  const errors = [];
  const plan = vi.fn((asked) => {
    const reply = (async () => answer(asked))();
    reply.catch(() => {});
    return new Promise((resolve) =>
      due.push({ at: game.getTime() + delay, send: () => resolve(reply) }),
    );
  });
  const onError = ({ message }) => errors.push(message);
  const pilot = createPilot(game, { bot: { plan }, onError, ...options });
  const locks = watchLocks(game);

  async function frame() {
    pilot.advance(FRAME);
    for (const { at, send } of due) if (at <= game.getTime()) send();
    due = due.filter(({ at }) => at > game.getTime());
    await new Promise(setImmediate);
  }

  async function until(pieces) {
    while (locks.length < pieces && game.getState().status === 'playing') await frame();
    return locks.slice(0, pieces).map(({ cells }) => keyOf(cells));
  }
  return { plan, errors, locks, frame, until };
}

function locksOf(options, bot, pieces) {
  const game = createGame(options);
  const locks = watchLocks(game);
  playPieces(game, bot, pieces);
  return locks.map(({ cells }) => keyOf(cells));
}

const modern = { rules: modernRules(), seed: 3 };

describe('a plan that comes later', () => {
  test.each([0, 100, 900])('by %i ms is played as if it had come at once', async (delay) => {
    const { until, errors, plan } = fly(createGame(modern), { delay });
    expect(await until(25)).toEqual(locksOf(modern, attacker, 25));
    expect(errors).toEqual([]);
    expect(plan.mock.calls.length).toBeLessThanOrEqual(27);
  });

  test('still earns its spins after the piece has fallen some rows', async () => {
    const game = createGame({ ...modern, rules: modernRules({ level: 6 }) });
    const { until, locks } = fly(game, { delay: 600, piecesPerSecond: 10 });
    await until(50);
    expect(locks.filter(({ feats }) => feats.includes('tSpin')).length).toBeGreaterThan(1);
  });

  test('is asked for a piece ahead, so a slow bot keeps a pace', async () => {
    const game = createGame(modern);
    await fly(game, { delay: 400, piecesPerSecond: 2 }).until(20);
    expect(game.getTime()).toBeLessThan(10_500);
  });

  test('is asked for ahead of the delays, so the piece finds it ready as it enters', async () => {
    const retro = { rules: retroRules({ level: 9 }), seed: 3 };
    const { until, errors, plan } = fly(createGame(retro), { delay: 400 });
    expect(await until(20)).toEqual(locksOf(retro, attacker, 20));
    expect(errors).toEqual([]);
    expect(plan).toHaveBeenCalledTimes(21);
  });

  test('is waited for where a piece rests and never falls', async () => {
    const board = Array(16).fill('.#########');
    const rules = { ...spitefulRules(), enter: () => ({ x: 3, y: -3 }) };
    const game = createGame({ rules, board, queue: ['O'], gravity: true });
    const { until, errors } = fly(game, { delay: 400 });
    expect(await until(1)).toHaveLength(1);
    expect(errors).toEqual([]);
  });

  test('finds a new way to its cells after someone has moved the piece', async () => {
    const game = createGame({ board: Array(4).fill('#########.'), queue: ['I', 'O'] });
    const { frame, until, errors } = fly(game, { delay: 200 });
    await frame();
    for (const action of ['left', 'left']) game.dispatch(action);
    await until(1);
    expect([game.getState().lines, errors]).toEqual([4, []]);
  });

  test('is dropped if its piece has gone meanwhile', async () => {
    const game = createGame(modern);
    const { frame, until, errors } = fly(game, { delay: 200 });
    await frame();
    game.dispatch('hardDrop');
    const { cells } = attacker.plan(game);
    expect((await until(2))[1]).toBe(keyOf(cells));
    expect(errors).toEqual([]);
  });

  test('is made again when someone has filled the same cells without the spin', async () => {
    const game = createGame({ ...modern, board: ['.#########'], queue: ['T'] });
    const left = Array(4).fill('left');
    const actions = [...left, ...Array(20).fill('softDrop'), 'rotateCw', 'hardDrop'];
    const cells = [17, 18, 19].map((y) => ({ x: 0, y })).concat({ x: 1, y: 18 });
    const { frame, plan } = fly(game, { answer: () => ({ actions, cells }) });
    for (let count = 0; count < 2; count++) await frame();
    for (const action of ['rotateCw', ...left, 'hardDrop']) game.dispatch(action);
    await frame();
    const [, [ahead], [again]] = plan.mock.calls;
    expect(ahead.getState().previousClear).toEqual({ rows: 1, spin: 'mini' });
    expect(ahead.getState().board).toEqual(game.getState().board);
    expect(again).toBe(game);
  });

  test('is made again when garbage has changed the board', async () => {
    const match = createMatch({ ...modern, board: Array(4).fill('#########.'), queue: ['I'] });
    const [sender, game] = match.games;
    const stacker = { plan: () => ({ actions: ['hardDrop'], cells: [] }) };
    playPieces(game, stacker, 1);
    const targets = [];
    const { frame, until, errors } = fly(game, {
      onPlan: ({ cells }) => targets.push(keyOf(cells)),
    });
    for (let count = 0; count < 3; count++) await frame();
    playPieces(sender, attacker, 1);
    expect(await until(3)).toEqual(targets.slice(0, 3));
    expect(
      game
        .getState()
        .board.flat()
        .some((block) => block?.id < 0),
    ).toBe(true);
    expect(errors).toEqual([]);
  });
});

describe('the fallback plays the piece', () => {
  test.each([
    ['never comes', { delay: Infinity }, /did not come in time/],
    ['comes after the timeout', { delay: 300, timeout: 100, piecesPerSecond: 100 }, /in time/],
    ['is rejected', { answer: () => JSON.parse('no plan') }, /JSON/],
    ['is no plan', { answer: () => null }, /bot\.plan must be \{ actions, cells \}, but got null/],
    ['has bad cells', { answer: () => ({ actions: [], cells: [null] }) }, /bot\.plan must be/],
    ['has a bad action', { answer: () => ({ actions: ['jump'], cells: [] }) }, /"jump"/],
    [
      'ends in mid-air',
      { answer: () => ({ actions: ['hardDrop'], cells: [{ x: 0, y: 0 }] }) },
      /cannot get to the plan's cells/,
    ],
  ])('if the plan %s', async (_, options, message) => {
    const { until, errors } = fly(createGame(modern), options);
    expect(await until(8)).toEqual(locksOf(modern, createBot(), 8));
    expect(errors.slice(0, 8)).toEqual(Array(8).fill(expect.stringMatching(message)));
  });

  test.each([10, 20])('before it is lost to gravity, at level %i', async (level) => {
    const game = createGame({ rules: modernRules({ level }), seed: 1 });
    await fly(game, { delay: Infinity }).until(100);
    expect(game.getState().lines).toBeGreaterThan(30);
  });

  test('and can be any bot', async () => {
    const { until } = fly(createGame(modern), { delay: Infinity, fallback: attacker });
    expect(await until(8)).toEqual(locksOf(modern, attacker, 8));
  });
});

test('a bot that is slower than the pieces is asked no more than once a timeout', async () => {
  const game = createGame({ rules: modernRules({ level: 20 }), seed: 1 });
  const { until, plan } = fly(game, { delay: Infinity, piecesPerSecond: 100 });
  await until(60);
  expect(plan.mock.calls.length).toBeLessThanOrEqual(1 + game.getTime() / 1000);
});

test.each([
  [{ fallback: {} }, /fallback must be a bot/],
  [{ timeout: 0 }, /timeout must be .* but got 0/],
  [{ onPlan: 1 }, /onPlan must be a function/],
  [{ onError: 1 }, /onError must be a function/],
])('the bad option %j is named in the error', (options, message) => {
  expect(() => createPilot(createGame(), options)).toThrow(message);
});
