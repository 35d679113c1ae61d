import { expect, test, vi } from 'vitest';
import { classicRules, createGame, deriveRules, modernRules } from '../index';
import { createBot, createPilot, createSlicedBot } from './index';

const ATTACK = { style: 'attack' };
const STRONGEST = { strength: 'strongest' };
const HARD = classicRules({ pieces: 'hard' });

test.each([
  ['the usual bot with the hard set', {}, HARD],
  ['the usual bot with no preview', {}, classicRules({ preview: 0 })],
  ['the strongest with tetrominoes', STRONGEST, classicRules()],
])('a short search gives its plan at once: %s', (_, options, rules) => {
  const game = createGame({ rules, seed: 1 });
  expect(createSlicedBot(options).plan(game)).toEqual(createBot(options).plan(game));
});

test.each([
  ['the strongest with the hard set', STRONGEST, HARD, 8],
  ['the strongest on a wide board', STRONGEST, classicRules({ width: 30 }), 8],
  ['the hard set with no preview', {}, HARD.withOptions({ preview: 0 }), 3],
])('a long search to survive follows one placement a step: %s', (_, options, rules, steps) => {
  const { job } = createSlicedBot(options).plan(createGame({ rules, seed: 1 }));
  let taken = 1;
  while (!job.next().done) taken++;
  expect(taken).toBe(steps);
});

test.each([
  ['attack', ATTACK, modernRules()],
  ['survive', STRONGEST, HARD],
])('searches to %s that overlap give the plans of createBot', (_, options, rules) => {
  const games = [0, 20_000, 60_000].map((ms, seed) => {
    const game = createGame({ rules, seed });
    createPilot(game, { bot: createBot(options) }).advance(ms);
    return game;
  });
  const bot = createSlicedBot(options);
  const jobs = games.map((game) => bot.plan(game).job);
  const plans = [];
  for (let step = 0; step < 10; step++) {
    for (const [index, job] of jobs.entries()) plans[index] ??= job.next().value;
  }
  expect(plans).toEqual(games.map((game) => createBot(options).plan(game)));
});

test('a long search can be awaited', async () => {
  const game = createGame({ rules: HARD, seed: 1 });
  expect(await createSlicedBot(STRONGEST).plan(game)).toEqual(createBot(STRONGEST).plan(game));
});

test.each([
  ['modern', modernRules(), ATTACK],
  ['modern at level 20', modernRules({ level: 20 }), ATTACK],
  ['classic', HARD, ATTACK],
  ['classic, to survive,', HARD, STRONGEST],
])('in %s a pilot keeps its pace with no timer, however time is sliced', (_, rules, options) => {
  const onError = vi.fn();
  const [whole, byFrames] = [10_000, 12.5].map((step) => {
    const game = createGame({ rules, seed: 3 });
    const pilot = createPilot(game, { bot: createSlicedBot(options), piecesPerSecond: 3, onError });
    for (let time = 0; time < 10_000; time += step) pilot.advance(step);
    return game;
  });
  expect(byFrames.getState()).toEqual(whole.getState());
  expect(whole.getStats().pieces).toBeGreaterThanOrEqual(29);
  expect(onError).not.toHaveBeenCalled();
});

test('a pilot spreads each search over several frames', () => {
  const attack = vi.fn(modernRules().attack);
  const game = createGame({
    rules: deriveRules(modernRules(), { id: 'watched', attack }),
    seed: 1,
  });
  /** The search asks the rules about each clear that it tries, so those calls show when it works. */
  function busyFrames(bot) {
    const pilot = createPilot(game.clone(), { bot, piecesPerSecond: 3 });
    const calls = Array.from({ length: 600 }, () => {
      attack.mockClear();
      pilot.advance(16);
      return attack.mock.calls.length;
    });
    return calls.filter(Boolean).length;
  }
  expect(busyFrames(createSlicedBot(ATTACK))).toBeGreaterThan(2 * busyFrames(createBot(ATTACK)));
});

test('a search that runs out of time is finished, not given to the fallback', () => {
  const game = createGame({ rules: modernRules(), seed: 1 });
  const [onPlan, onError] = [vi.fn(), vi.fn()];
  const expected = createBot(ATTACK).plan(game);
  createPilot(game, { bot: createSlicedBot(ATTACK), timeout: 1, onPlan, onError }).advance(1);
  expect(onPlan).toHaveBeenCalledWith(expected);
  expect(onError).not.toHaveBeenCalled();
});
