import { consoleRules, createGame, modernRules, quatrisRules } from '@minofall/engine';
import { retroRules } from '@minofall/engine/variants';
import { expect, it } from 'vitest';
import { mount, wait } from '../../testing/mount';

/** A row that an O completes by falling straight down. */
function rowFor(rules) {
  const { x, cells } = createGame({ rules, queue: ['O'] }).getState().piece;
  const isGap = (column) => cells.some((cell) => x + cell.x === column);
  return Array.from({ length: 10 }, (_, column) => (isGap(column) ? '.' : '#')).join('');
}

it.each([
  ['console', consoleRules(), '1 row for 50'],
  ['Quatris', quatrisRules(), '1 row for 0'],
  ['Quatris at level 0', quatrisRules({ level: 0 }), '1 row for 0'],
  ['modern', modernRules(), '1 row for 100'],
])("a caption gives the rows' points without the piece's: %s", async (_, rules, caption) => {
  const game = await mount({
    ...{ rules, board: [rowFor(rules)], queue: ['O'], seed: 1, mode: 'auto', autoStart: true },
    bot: { plan: () => ({ actions: ['hardDrop'], cells: [] }) },
    labels: { rowsCleared: (rows, points) => `${rows} row for ${points}` },
  });
  for (let time = 0; time < 5000 && !game.state().lines; time += 20) wait(20);
  expect(game.root.querySelector('.minofall-caption').textContent).toBe(caption);
});

it.each([
  ['T', 'It turns on its red dot'],
  ['O', undefined],
])('a caption names the axis only of a piece that turns: %s', async (name, caption) => {
  const game = await mount({
    ...{ rules: retroRules(), queue: [name], seed: 1, mode: 'auto', autoStart: true },
    bot: { plan: () => ({ actions: ['rotateCw'], cells: [] }) },
  });
  for (let time = 0; time < 5000 && !game.state().piece.rotation; time += 20) wait(20);
  expect(game.state().piece.rotation).toBe(1);
  expect(game.root.querySelector('.minofall-caption')?.textContent).toBe(caption);
});
