import { expect, test } from 'vitest';
import { BLANK_PUZZLE, isFilled, paint, withRules } from './edits';

test('the board grows to its highest cell, and shrinks when that is erased', () => {
  const high = { x: 9, y: 17 };
  const drawn = paint(BLANK_PUZZLE, [{ x: 0, y: 19 }, high], true);
  expect(drawn.board).toEqual(['.........#', '..........', '#.........']);
  expect([high, { x: 9, y: 0 }].map((cell) => isFilled(drawn, cell))).toEqual([true, false]);
  expect(paint(drawn, [high], false).board).toEqual(['#.........']);
});

test('other rules keep the pieces that they have', () => {
  const puzzle = { ...BLANK_PUZZLE, queue: ['T', 'X5', 'I'] };
  expect(withRules(puzzle, 'modern')).toMatchObject({ rules: 'modern', queue: ['T', 'I'] });
});
