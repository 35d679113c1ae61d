import { expect, test } from 'vitest';
import { framesOf, runsOf } from './solution';

const STEP = { words: 'Move it to the wall, and drop it.', actions: ['left', 'left', 'hardDrop'] };

test('a show makes each move once, and rests after each step', () => {
  const actions = framesOf([STEP, STEP]).map(({ action }) => action);
  expect(actions).toEqual([...STEP.actions, undefined, ...STEP.actions, undefined]);
});

test('it waits longest for the words, and least for a repeated move', () => {
  const [words, repeat, drop] = framesOf([STEP]).map(({ durationMs }) => durationMs);
  expect(words).toBeGreaterThan(drop);
  expect(drop).toBeGreaterThan(repeat);
});

test('repeated moves are counted', () => {
  expect(runsOf(STEP)).toEqual([
    { action: 'left', start: 0, count: 2 },
    { action: 'hardDrop', start: 2, count: 1 },
  ]);
});
