import { expect } from '@playwright/test';
import { pressKeys, tabTo, test } from './site.ts';

const cell = (page, column, row) =>
  page.getByRole('button', { name: `Column ${column}, row ${row}` });
const steps = (page) => page.getByRole('list', { name: 'Steps of the turn' }).getByRole('listitem');
const obstacles = (page) => page.getByRole('button', { pressed: true });

test.beforeEach(({ page }) => page.goto('#/lab'));

test('each step of a push-out is shown, and a drawn obstacle refuses it', async ({ page }) => {
  await expect(page.getByRole('status')).toHaveText(
    'The turn stands, pushed 2 columns to the right.',
  );
  await expect(steps(page)).toHaveText([
    /one axis/,
    /2 of 5 cells overlap, to the left/,
    /1 of 5 cells overlaps, to the left/,
    /Nothing overlaps/,
  ]);
  await expect(steps(page).first().locator('.chosen-axis')).toHaveCount(1);
  await expect(steps(page).nth(1).locator('.overlap')).toHaveCount(2);
  await expect(steps(page).nth(1).locator('.gravity-line')).toHaveAttribute('d', /^M0\.5 /);

  await cell(page, 5, 4).click();
  await expect(page.getByRole('status')).toHaveText(
    'Refused: the push meets something on the right.',
  );
  await expect(steps(page).last()).toContainText('1 of 5 cells overlaps, to the right');
});

test('a drag draws a line of obstacles, and another erases it', async ({ page }) => {
  await page.getByRole('button', { name: 'Clear the obstacles' }).click();
  for (const count of [4, 0]) {
    await cell(page, 3, 1).hover();
    await page.mouse.down();
    const { x, y, width, height } = await cell(page, 6, 1).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 6 });
    await page.mouse.up();
    await expect(obstacles(page)).toHaveCount(count);
  }
});

test('by keyboard alone, a piece is picked, moved, walled in and turned', async ({ page }) => {
  await expect(page.getByRole('radio')).toHaveCount(29);
  await tabTo(page, page.getByRole('button', { name: 'Two axes' }));
  await pressKeys(page, 'Enter');
  await tabTo(page, page.getByRole('radio', { name: 'S', exact: true }), 'Shift+Tab');
  await pressKeys(page, 'ArrowLeft');
  await expect(page.getByRole('radio', { name: 'T', exact: true })).toBeChecked();
  await expect(page.getByRole('status')).toHaveText('Turn the piece to see each step.');

  // The T moves until its axis is in column 2, row 2, and an obstacle goes under that.
  await tabTo(page, cell(page, 1, 1));
  await pressKeys(page, ...Array(4).fill('Shift+ArrowLeft'), ...Array(2).fill('Shift+ArrowUp'));
  await pressKeys(page, 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Space', 'x');
  await expect(cell(page, 2, 3)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('status')).toHaveText(
    'The turn stands, pushed 1 column to the right.',
  );
  await pressKeys(page, 'Space');
  await expect(page.getByRole('status')).toHaveText('The turn stands: there is room for it.');
});

test('a piece with no axis is not said to turn', async ({ page }) => {
  await page.getByRole('radio', { name: 'O', exact: true }).check();
  await page.getByRole('button', { name: 'Turn clockwise' }).click();
  await expect(page.getByRole('status')).toHaveText(
    'Nothing happens: this piece has no axis to turn on.',
  );
  await expect(steps(page)).toHaveText([/no axis/]);
});
