import { classicRules, createGame, modernRules } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { expect, test } from 'vitest';
import { checkScore } from './verify';

function play(changes) {
  const rules = modernRules({ level: 5 });
  const game = createGame({ rules, seed: 'friday', record: true, ...changes });
  while (game.getState().status === 'playing') game.dispatch('hardDrop');
  return game;
}

test('the game that was asked for gives its score', () => {
  const game = play({});
  expect(game.getState().score).toBeGreaterThan(0);
  expect(checkScore(encodeReplay(game), 'friday')).toBe(game.getState().score);
  expect(checkScore('1000000', 'friday')).toBeNull();
});

test.each([
  { seed: 'monday' },
  { rules: modernRules() },
  { rules: classicRules() },
  { board: ['####..####'] },
  { queue: ['I'] },
  { pace: 0.25 },
  { gravity: false },
])('another game gives none (%#)', (changes) => {
  expect(checkScore(encodeReplay(play(changes)), 'friday')).toBeNull();
});
