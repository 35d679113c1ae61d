import { expect } from '@playwright/test';
import {
  button,
  expectStatus,
  gameOn,
  openFrozen,
  openMenu,
  PHONE,
  pressKeys,
  test,
} from './site.ts';

/** Each screen, and the box that the bar leaves for the game. */
const SCREENS = [
  [PHONE, { x: 0, y: 44, width: 360, height: 596 }],
  [
    { ...PHONE, viewport: { width: 844, height: 390 } },
    { x: 76, y: 0, width: 768, height: 390 },
  ],
  [{ viewport: { width: 1280, height: 800 } }, { x: 0, y: 52, width: 1280, height: 748 }],
];

async function middleOf(part) {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [screen, box] of SCREENS) {
  test.describe(`at ${screen.viewport.width} by ${screen.viewport.height}`, () => {
    test.use(screen);

    test('the game has the window but for the bar, from its start to its result', async ({
      page,
    }) => {
      for (const path of ['versus', 'daily', 'play/modern?unknown']) {
        await page.goto(`#/${path}`);
        await expect.poll(() => gameOn(page).boundingBox()).toEqual(box);
      }
      await expect(page.getByRole('alert')).toContainText('“unknown” has no effect');
      for (const [name, status] of [
        ['Dismiss', 'ready'],
        ['Start', 'playing'],
        ['Pause', 'paused'],
        ['Resume', 'playing'],
        ['Pause', 'paused'],
        ['End game', 'over'],
      ]) {
        await button(page, name).press('Enter');
        await expectStatus(page, status);
        expect(await gameOn(page).boundingBox(), name).toEqual(box);
      }
      const size = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { width: scrollWidth, height: scrollHeight };
      });
      expect(size).toEqual(screen.viewport);
    });

    if (!screen.hasTouch) return;

    test('two taps on Pause leave the page as it is, and no link is in reach', async ({ page }) => {
      await openFrozen(page, '#/play/modern?start');
      await expectStatus(page, 'playing');
      const pause = await middleOf(button(page, 'Pause'));
      await page.touchscreen.tap(...pause);
      await expectStatus(page, 'paused');
      await expect(page.getByRole('link')).toHaveCount(0);
      await page.touchscreen.tap(...pause);
      await expect(page).toHaveURL(/#\/play\/modern$/);
      expect(await gameOn(page).boundingBox()).toEqual(box);
      await expect(page.locator('html')).toHaveCSS('overscroll-behavior', 'none');
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a menu pauses the game, and the tap that closes it presses nothing', async ({ page }) => {
    await openFrozen(page, '#/play/modern?start');
    await expectStatus(page, 'playing');
    const menu = await openMenu(page, 'Mode');
    await expectStatus(page, 'paused');
    await page.touchscreen.tap(...(await middleOf(button(page, 'Help'))));
    await expect(menu).toBeHidden();
    await expect(page.locator('[data-minofall]:focus-within')).toBeVisible();
    await expect(button(page, 'Resume')).toBeVisible();
  });
});

test('full screen leaves the keys with the game, and leaving it pauses', async ({ page }) => {
  await page.goto('#/play/modern');
  await button(page, 'Full screen').click();
  await expect(button(page, 'Leave full screen')).toBeVisible();
  expect(await page.evaluate(() => !!document.fullscreenElement)).toBe(true);
  await pressKeys(page, 'Enter');
  await expectStatus(page, 'playing');
  await page.evaluate(() => document.exitFullscreen());
  await expect(button(page, 'Full screen')).toBeVisible();
  await expectStatus(page, 'paused');
});
