import { verifyMatch } from '@minofall/engine/match';
import { expect } from '@playwright/test';
import {
  button,
  expectStatus,
  gameOn,
  openFrozen,
  PHONE,
  pressKeys,
  readClipboard,
  test,
} from './site.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Starts the game on the page, and drops pieces until it is over. */
async function startAndLose(page) {
  await button(page, 'Start').click();
  await expectStatus(page, 'playing');
  await page.clock.runFor(2000);
  while ((await gameOn(page).getAttribute('data-status')) === 'playing') {
    await pressKeys(page, 'Space');
    await page.clock.runFor(120);
  }
}

async function copy(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Copied')).toBeVisible();
  return readClipboard(page);
}

test('a round against the bot gives a replay link that verifies and plays', async ({ page }) => {
  await openFrozen(page, '#/');
  await page
    .getByRole('navigation', { name: 'Site' })
    .getByRole('link', { name: 'Versus' })
    .click();
  await startAndLose(page);
  const link = await copy(page, 'Copy replay link');
  expect(verifyMatch(link)).toMatchObject({ ok: true, winner: 1 });
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await expect(page.getByText('Winner')).toBeVisible();
});

for (const path of ['play/classic/40-rows', 'play/quatris/dig', 'play/modern/2-minutes', 'daily']) {
  test(`${path} ends with a challenge that a friend can race and answer`, async ({ page }) => {
    await openFrozen(page, `#/${path}`);
    await startAndLose(page);
    const link = await copy(page, 'Challenge a friend');
    expect(link).toContain('#/race?replay=MFR2-');
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'Race a friend' })).toBeVisible();
    await startAndLose(page);
    await expect(page.getByRole('columnheader', { name: 'Rival' })).toBeVisible();
    await expect(button(page, 'Challenge a friend')).toBeVisible();
  });
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the challenge is in sight above the result', async ({ page }) => {
    await openFrozen(page, '#/play/modern/2-minutes');
    await startAndLose(page);
    for (const part of [button(page, 'Challenge a friend'), page.locator('[data-minofall]')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
});
