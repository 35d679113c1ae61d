import { expect, test } from 'vitest';
import { BLANK_PUZZLE, markAt, paint, withRules } from './edits';

test('the board grows to its highest cell, and shrinks when that is erased', () => {
  const high = { x: 9, y: 17 };
  const drawn = paint(paint(BLANK_PUZZLE, [{ x: 0, y: 19 }, high], '#'), [high], '3');
  expect(drawn.board).toEqual(['.........3', '..........', '#.........']);
  expect([high, { x: 9, y: 0 }].map((cell) => markAt(drawn, cell))).toEqual(['3', '.']);
  expect(paint(drawn, [high], '.').board).toEqual(['#.........']);
});

test('other rules keep the pieces that they have', () => {
  const puzzle = { ...BLANK_PUZZLE, queue: ['T', 'X5', 'I'] };
  expect(withRules(puzzle, 'modern')).toMatchObject({ rules: 'modern', queue: ['T', 'I'] });
});
