import { expect, test, vi } from 'vitest';
import { classicRules, createGame, deriveRules, modernRules } from '../index';
import { createBot, createPilot, createSlicedBot } from './index';

const ATTACK = { style: 'attack' };

test('the survive style plans at once', () => {
  const game = createGame({ seed: 1 });
  expect(createSlicedBot().plan(game)).toEqual(createBot().plan(game));
});

test('searches that overlap give the plans of createBot', async () => {
  const rules = modernRules();
  const games = [0, 20_000, 60_000].map((ms, seed) => {
    const game = createGame({ rules, seed });
    createPilot(game, { bot: createBot(ATTACK) }).advance(ms);
    return game;
  });
  const bot = createSlicedBot(ATTACK);
  const plans = await Promise.all(games.map((game) => bot.plan(game)));
  expect(plans).toEqual(games.map((game) => createBot(ATTACK).plan(game)));
});

test.each([
  ['modern', modernRules()],
  ['modern at level 20', modernRules({ level: 20 })],
  ['classic', classicRules({ pieces: 'hard' })],
])('in %s a pilot keeps its pace with no timer, however time is sliced', (_, rules) => {
  const onError = vi.fn();
  const [whole, byFrames] = [10_000, 12.5].map((step) => {
    const game = createGame({ rules, seed: 3 });
    const pilot = createPilot(game, { bot: createSlicedBot(ATTACK), piecesPerSecond: 3, onError });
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
