import { expect, test } from 'vitest';
import { placesAt } from './bot-match';

test('by far the fastest bot reaches the goal first', () => {
  expect(placesAt([0.5, 10, 0.5])).toEqual([2, 1, 2]);
});
