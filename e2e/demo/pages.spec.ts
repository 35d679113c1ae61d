import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { pressKeys, tabTo, test } from './site.ts';

/** Each page, with its heading and something that shows that it has fully loaded. */
const PAGES = [
  ['#/', 'Minofall', '[data-status=playing]'],
  ['#/play/classic', 'Classic', '[data-screen=start]'],
  ['#/play/console', 'Console', '[data-screen=start]'],
  ['#/play/quatris', 'Quatris', '[data-screen=start]'],
  [`#/play/modern?seed=${'w'.repeat(100)}`, 'Modern', '[data-screen=start]'],
  [`#/playground?mode=manual&theme=${'w'.repeat(100)}`, 'Playground', '[data-screen=start]'],
  ['#/lab', 'Rotation lab', 'ol'],
  ['#/replay', 'Replay', '[type=range]'],
  ['#/scores', 'High scores', 'text=No scores'],
  ['#/scores?rules=classic&hold', 'High scores', 'text=No scores'],
  ['#/nowhere', 'No such page', 'text=home page'],
];

const SCREENS = {
  'a light desktop': { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  'a dark phone': {
    colorScheme: 'dark',
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('every page passes axe and never scrolls sideways', async ({ page }) => {
      test.slow();
      for (const [hash, heading, sign] of PAGES) {
        await page.goto(hash);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
        await expect(page.locator(sign).first()).toBeVisible();
        await expect(page).toHaveTitle(/Minofall/);
        await expect(page.getByRole('contentinfo')).toContainText(
          'not affiliated with The Tetris Company',
        );
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, hash).toBe(screen.viewport.width);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(faults, hash).toEqual([]);
      }
    });
  });
}

test('a new page takes the focus, and Back returns to the one before', async ({ page }) => {
  await page.goto('#/nowhere');
  await tabTo(page, page.getByRole('link', { name: 'Scores' }));
  await pressKeys(page, 'Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveTitle('High scores · Minofall');
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(7);
  await page.goBack();
  await expect(page).toHaveTitle('No such page · Minofall');
});
