import { modernRules } from '@minofall/engine';
import { expect } from '@playwright/test';
import { MODES } from '../../apps/demo/src/modes.ts';
import { button, expectStatus, gameOn, openFrozen, passCountdown, pick, test } from './site.ts';
import { twinOf } from './twin.ts';

const tab = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

test('each mode has its link and its own save', async ({ page }) => {
  await openFrozen(page, '#/play/modern?start=true');
  await expectStatus(page, 'playing');
  await pick(page, 'Mode', '40 rows');
  await expect(page).toHaveURL(/#\/play\/modern\/40-rows$/);
  await expect(gameOn(page)).toContainText(/Rows left\s*40/);
  await button(page, 'Start').click();
  await passCountdown(page);
  await pick(page, 'Mode', '2 minutes');
  await expectStatus(page, 'ready');
  await expect(page.getByText('Time limit 2:00')).toBeVisible();
  await pick(page, 'Game', 'Quatris');
  await expect(page).toHaveURL(/#\/play\/quatris\/2-minutes$/);

  await page.goto('#/play/modern/40-rows');
  await expectStatus(page, 'paused');
  expect(await storedKeys(page)).toEqual(['minofall.demo.modern', 'minofall.demo.modern.40-rows']);
});

test('a dig is won, and its time is in the dig table alone', async ({ page }) => {
  // With this seed the bot needs few pieces.
  await openFrozen(page, '#/play/modern/dig?seed=998&start=true');
  await passCountdown(page);
  const twin = twinOf(page, { rules: modernRules(), seed: 998, ...MODES.dig.props });
  while (!twin.state().outcome) await twin.place();
  expect(twin.state().outcome).toBe('won');
  await expectStatus(page, 'over');

  await gameOn(page).press('F1');
  await tab(page, 'high scores').click();
  await expect(page).toHaveURL(/#\/scores\/dig$/);
  const table = page.getByRole('table', { name: 'Modern: Dig' });
  await expect(table.getByRole('cell').nth(2)).toHaveText(/^0:\d\d\.\d+$/);
  await tab(page, 'All').click();
  await expect(page).toHaveURL(/#\/scores$/);
  await expect(page.getByRole('table')).toHaveCount(1);
});
