import { expect } from '@playwright/test';
import { test as base } from '../reused-window.ts';

/** Every test also fails on a page error, a missing file or a request that leaves the site. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) => request.url().startsWith(baseURL) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

export const gameOn = (page) => page.getByRole('application');

export const expectStatus = (page, status) =>
  expect(gameOn(page)).toHaveAttribute('data-status', status);

export const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Opens a page on which time passes only when the test says so. */
export async function openFrozen(page, hash) {
  await page.clock.install({ time: new Date('2030-01-01T00:00:00Z') });
  await page.clock.pauseAt(new Date('2030-01-01T01:00:00Z'));
  await page.goto(hash);
}

export async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab, or another key, until the focus reaches `target`. */
export async function tabTo(page, target, key = 'Tab') {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

export async function passCountdown(page) {
  await expect(gameOn(page)).toHaveAttribute('data-countdown');
  await expect(async () => {
    await page.clock.runFor(200);
    expect(await gameOn(page).getAttribute('data-countdown')).toBeNull();
  }).toPass({ intervals: [0] });
}

/** Opens a menu of the header by the start of its name, and gives its panel. */
export async function openMenu(page, name) {
  await page
    .getByRole('button', { name: new RegExp(`^${name}(:|$)`) })
    .and(page.locator('[popovertarget]'))
    .click();
  return page.locator('.menu > :popover-open');
}

/** Follows a link of such a menu. */
export async function pick(page, menu, name) {
  await (await openMenu(page, menu)).getByRole('link', { name: new RegExp(`^${name}`) }).click();
}
