import { classicRules, createGame, modernRules } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import { expect, test } from 'vitest';
import { checkScore } from './verify';

const CONTEST = { rules: modernRules({ level: 5 }), limit: { time: 120_000 }, seed: 'friday' };

const start = (changes) => createGame({ ...CONTEST, record: true, ...changes });
const scoreOf = (game) => checkScore(encodeReplay(game), 'friday');

function play(changes) {
  const game = start(changes);
  while (game.getState().status === 'playing') {
    game.advance(400);
    game.dispatch('hardDrop');
  }
  return game;
}

test('the game that was asked for gives its score, with any key timing', () => {
  const game = play({ repeat: { delay: 90, rate: 0 } });
  expect(game.getState().score).toBeGreaterThan(0);
  expect(scoreOf(game)).toBe(game.getState().score);
  expect(checkScore('1000000', 'friday')).toBeNull();
  expect(() => checkScore(encodeReplay(game), undefined)).toThrow('expect.seed must be');
});

test.each([
  { seed: 'monday' },
  { rules: modernRules() },
  { rules: classicRules() },
  { board: ['####..####'] },
  { queue: ['I'] },
  { pace: 0.25 },
  { gravity: false },
  { limit: undefined },
  { undo: true },
])('another game gives none (%#)', (changes) => {
  expect(scoreOf(play(changes))).toBeNull();
});

test('nor does one that the built-in bot played, or that is not over', () => {
  const game = start({});
  expect(scoreOf(game)).toBeNull();
  createPilot(game).advance(120_000);
  expect([game.getState().outcome, scoreOf(game)]).toEqual(['timeUp', null]);
});

test.each([0, 50])('nor does one with a piece every %i ms, however long it idles', (ms) => {
  const game = start({});
  const bot = createBot({ strength: 'fast' });
  for (let piece = 0; piece < 100; piece++) {
    for (const action of bot.plan(game).actions) game.dispatch(action);
    game.advance(ms);
  }
  game.advance(120_000);
  expect(game.getStats().piecesPerSecond).toBeLessThan(8);
  expect(game.getState().lines).toBeGreaterThan(30);
  expect(scoreOf(game)).toBeNull();
});
