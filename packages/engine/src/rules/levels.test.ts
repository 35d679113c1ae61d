import { expect, test } from 'vitest';
import { consoleRules, createGame, modernRules, quatrisRules } from '..';

test.each([
  ['console', consoleRules({ level: 7 }), (lines) => Math.min(9, 7 + Math.floor(lines / 25))],
  [
    'Quatris',
    quatrisRules({ level: 7 }),
    (lines) => Math.max(0, Math.min(7, 9 - Math.floor(lines / 10))),
  ],
  ['modern', modernRules({ level: 15 }), (lines) => Math.min(20, 15 + Math.floor(lines / 10))],
])('the %s level follows the rows through a long game, to its limit', (_, rules, levelAt) => {
  const game = createGame({ rules, queue: Array(251).fill('O') });
  for (let piece = 0; piece < 250; piece++) {
    for (let step = 0; step < 4; step++) game.dispatch('left');
    for (let step = 0; step < 2 * (piece % 5); step++) game.dispatch('right');
    game.dispatch('hardDrop');
    const { level, lines } = game.getState();
    expect(level).toBe(levelAt(lines));
  }
  expect(game.getState().lines).toBe(100);
});

test.each([
  [consoleRules, 1, 9, 9],
  [quatrisRules, 9, 0, 10],
  [modernRules, 1, 20, 20],
])('%o offers its levels from the slowest, which is the default', (build, first, last, count) => {
  const { choices, startLevel, withOptions } = build();
  expect([choices.level[0], choices.level.at(-1), choices.level.length]).toEqual([
    first,
    last,
    count,
  ]);
  expect(startLevel).toBe(first);
  expect(withOptions({ level: last }).startLevel).toBe(last);
});
