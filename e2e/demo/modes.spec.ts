import { modernRules } from '@minofall/engine';
import { verifyReplay } from '@minofall/engine/replay';
import { expect } from '@playwright/test';
import { MODES } from '../../apps/demo/src/modes.ts';
import {
  button,
  expectStatus,
  gameOn,
  openFrozen,
  passCountdown,
  pressKeys,
  test,
} from './site.ts';
import { twinOf } from './twin.ts';

const tab = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

test('each mode has its link and its own save', async ({ page }) => {
  await openFrozen(page, '#/play/modern?start=true');
  await expectStatus(page, 'playing');
  await tab(page, '40 rows').click();
  await expect(page).toHaveURL(/#\/play\/modern\/40-rows$/);
  await expect(gameOn(page)).toContainText(/Rows left\s*40/);
  await button(page, 'Start').click();
  await passCountdown(page);
  await tab(page, '2 minutes').click();
  await expectStatus(page, 'ready');
  await expect(page.getByText('Time limit 2:00')).toBeVisible();
  await tab(page, 'Quatris').click();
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

  await tab(page, 'high scores').click();
  await expect(page).toHaveURL(/#\/scores\/dig$/);
  const table = page.getByRole('group', { name: 'Modern: Dig' });
  await expect(table.getByRole('cell').nth(2)).toHaveText(/^0:\d\d\.\d+$/);
  await tab(page, 'Endless').click();
  await expect(page.getByText('No scores yet').filter({ visible: true })).toHaveCount(10);
});

test('the daily game has the date as its seed, and keeps it past midnight', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('minofall.demo.daily.2029-12-30.scores', '{}'),
  );
  await openFrozen(page, '#/daily');
  await expect(page.getByText('1 January 2030')).toBeVisible();
  await expect(gameOn(page).locator('input')).toHaveCount(0);
  await pressKeys(page, 'Enter');
  await passCountdown(page);
  await expect(gameOn(page).getByRole('button')).toHaveCount(2);
  await pressKeys(page, 'b');
  await expect(gameOn(page)).toHaveAttribute('data-mode', 'manual');
  const rules = modernRules({ halfTurn: true });
  const options = { rules, seed: '2030-01-01', limit: { time: 120_000 } };
  const twin = twinOf(page, options);
  await twin.place();

  await page.clock.setSystemTime(new Date('2030-01-02T00:00:01Z'));
  await page.clock.runFor(1000);
  await expect(page.getByText('A new day’s challenge follows')).toBeVisible();
  await expect(page.getByText('1 January 2030')).toBeVisible();
  await expectStatus(page, 'playing');
  await button(page, 'Pause').click();
  await button(page, 'End game').click();
  const { score } = twin.state();
  const scores = page.getByRole('group', { name: 'The day’s scores' });
  await expect(scores.getByRole('cell').nth(2)).toHaveText(score.toLocaleString('en'));
  const replay = await tab(page, 'Watch').getAttribute('href');
  expect(verifyReplay(replay, { expect: options })).toMatchObject({ ok: true, score });
  const keys = await storedKeys(page);
  expect(keys).toContain('minofall.demo.daily.2030-01-01.scores');
  expect(keys.filter((key) => !key.includes('2030-01-01'))).toEqual([]);

  await button(page, 'Save').click();
  await button(page, 'Play again').click();
  await expect(page.getByText('2 January 2030')).toBeVisible();
  await expectStatus(page, 'ready');
  await expect(scores).toContainText('No scores yet');

  await page.clock.fastForward('24:00:00');
  await expect(page.getByText('3 January 2030')).toBeVisible();
});
