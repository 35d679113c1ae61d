import { createGame } from '@minofall/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { narrate, run, solvePuzzle } from './engine';

afterEach(() => vi.unstubAllGlobals());

test('the puzzle clears its row', () => {
  expect(solvePuzzle().split('\n')).toEqual(['..@...', '.@@@..', '......', '#.##..']);
});

test('the narrator tells of rows and of the end', () => {
  const game = createGame({ board: ['####..####', '####..####'], queue: ['O'] });
  const said = [];
  narrate(game, (text) => said.push(text));
  game.dispatch('hardDrop');
  game.end();
  expect(said).toEqual(['Rows: 2, points: 4', 'Final score: 4']);
});

test('the frame loop cuts a stall short, and stops with the game', () => {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (frame) => frames.push(frame));
  const game = createGame();
  run(game);
  for (const now of [1000, 1016, 6000]) frames.pop()(now);
  expect(game.getTime()).toBe(116);
  game.end();
  frames.pop()(6016);
  expect(frames).toEqual([]);
});
