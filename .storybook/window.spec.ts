// Storybook's whole window, with real keys and clicks.
import { expect, type Page, test } from '@playwright/test';
import { gameIn, openStory, panel, preview } from './testing/storybook.ts';

/** Storybook's events arrive in order, so once this one has acted, so have any before it. */
async function expectShortcutsToWork(page: Page): Promise<void> {
  await page.keyboard.press('Alt+KeyA');
  await expect(page.getByRole('tab', { name: /^Controls/ })).not.toBeInViewport();
}

test('controls change the game, and the panels show its events and code', async ({ page }) => {
  await openStory(page, 'props-game--board');
  const game = gameIn(page);
  await expect(page).toHaveTitle(/Minofall$/);

  await game.press('Space');
  const locked = game.locator('.minofall-stack [data-color]:not([data-color="0"])');
  await expect(locked).toHaveCount(1);
  await page.getByRole('radio', { name: 'dark' }).check();
  await expect(game).toHaveAttribute('data-minofall-theme', 'dark');
  await expect(locked).toHaveCount(1);

  await page.locator('select#control-rules').selectOption('modernRules()');
  await expect(game.locator('.minofall-hold')).toBeVisible();
  await expect(locked).toHaveCount(0);

  await page.getByRole('tab', { name: /^Actions/ }).click();
  await expect(panel(page)).toContainText(/onStart.*rules: "modern"/);
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(panel(page)).toContainText('rules={modernRules()}');
  await expect(panel(page)).not.toContainText('storage=');
});

test('the toolbar’s language reaches a game, and a recipe that passes none', async ({ page }) => {
  await openStory(page, 'props-game--board');
  await page.getByRole('button', { name: /The language of the games/ }).click();
  await page.getByText('German', { exact: true }).click();
  await expect(gameIn(page)).toHaveAttribute('lang', 'de');

  // Its play function looks for English names, and must still pass.
  await openStory(page, 'examples-make-it-your-own--amended', 'japanese');
  await expect(gameIn(page)).toHaveAttribute('lang', 'ja');
});

test('the Actions panel logs each callback once', async ({ page }) => {
  await openStory(page, 'components-tetris--callbacks');
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await expect(panel(page)).toContainText('onGameOver');
  const rows = panel(page).getByRole('tree').filter({ hasNotText: 'onEvent:' });
  // A call that is repeated would have its count before it, in the row's parent.
  await expect(rows.locator('../..')).toHaveText([
    /^\W*onStart/,
    /^\W*onLineClear/,
    /^onPausedChange/,
    /^\W*onGameOver/,
  ]);
});

test('the digits of Quatris, and all other plain keys, stay in the game', async ({ page }) => {
  await openStory(page, 'games-rule-sets--quatris');
  const game = gameIn(page);
  await game.click();
  // F and 9 each go one level faster, from the 8 at which the story leaves it.
  // The first / opens the help, the second closes it, and P resumes.
  await page.keyboard.type('123asdft//p9');
  await expect(game.locator('[data-stat="level"]')).toHaveText('6');

  await expectShortcutsToWork(page);
  await expect(game).toBeFocused();
  await expect(game).toHaveAttribute('data-status', 'playing');
  await expect(page).toHaveURL(/quatris/);
});

test('keys stay in a game on a docs page', async ({ page }) => {
  await page.goto('/?path=/docs/games-rule-sets--docs');
  const game = preview(page).locator('#story--games-rule-sets--quatris [data-minofall]');
  await game.click();
  await expect(game).toHaveAttribute('data-status', 'playing');
  await page.keyboard.type('1239');
  await expect(game.locator('[data-stat="level"]')).toHaveText('8');
  await page.keyboard.press('Alt+KeyS');
  await expect(page.getByRole('searchbox')).toBeHidden();
  await expect(game).toBeFocused();
});

test('A, S and D move a piece in the keymap story', async ({ page }) => {
  await openStory(page, 'props-control--keymap');
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await panel(page).getByRole('button', { name: 'Clear' }).click();
  const game = gameIn(page);
  const resume = game.getByRole('button', { name: 'Resume' });
  await resume.click();
  const left = async () => (await game.locator('.minofall-falling').boundingBox())?.x ?? Number.NaN;
  const start = await left();
  await page.keyboard.type('aas');
  await expect.poll(left).toBeLessThan(start);
  await page.keyboard.type('dddd');
  await expect.poll(left).toBeGreaterThan(start);
});

test('in a dialog, Esc pauses the game and then closes it', async ({ page }) => {
  await openStory(page, 'guides-dialogs--native');
  const game = gameIn(page);
  await game.getByRole('button', { name: 'Resume' }).click();
  await expect(game).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('Escape');
  await expect(game).toHaveAttribute('data-status', 'paused');
  await page.keyboard.press('Escape');
  await expect(game).toBeHidden();
});

test('an entry arrives once a control has brought the server back', async ({ page }) => {
  await openStory(page, 'examples-make-it-your-own--server-down');
  const game = gameIn(page);
  await page.getByRole('radio', { name: 'fast' }).check();
  await expect(page).toHaveURL(/server:fast/);
  // The game also tries again by itself, which may have taken the button away by now.
  const retry = game.getByRole('button', { name: 'Try again' });
  await retry.evaluateAll(([button]: HTMLElement[]) => button?.click());
  await expect(game.getByRole('row')).toContainText(['Heron', 'Kit']);
  await expect(game.getByRole('alert')).toHaveCount(0);
});

test('a link in a guide turns to that page', async ({ page }) => {
  await page.goto('/?path=/docs/guides-dialogs--docs');
  await preview(page)
    .getByRole('link', { name: /Tailwind/ })
    .click();
  await expect(page).toHaveURL(/guides-tailwind--docs/);
  await expect(preview(page).getByRole('heading', { level: 1 })).toContainText('Tailwind');
});
