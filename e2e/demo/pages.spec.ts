import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { PHONE, pressKeys, tabTo, test } from './site.ts';

const PUZZLE = 'mfp1-classic-lines2-o.f5m.i-g1uf-2salew';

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
  ['#/play/classic/dig', 'Classic: Dig', '[data-screen=start]'],
  ['#/scores/40-rows', 'High scores', 'text=No scores'],
  ['#/daily', 'Daily challenge', '[data-screen=start]'],
  ['#/learn', 'Learn', 'ol'],
  ['#/learn/t-spin', '13. The T-spin', '[data-status=playing]'],
  [`#/puzzle?puzzle=${PUZZLE}`, 'Classic puzzle', '[data-status=playing]'],
  ['#/puzzle?puzzle=mfp1-cla', 'Open a puzzle', '[role=alert]'],
  [`#/editor?puzzle=${PUZZLE}`, 'Puzzle editor', 'text=Copy link'],
  ['#/nowhere', 'No such page', 'text=home page'],
];

const SCREENS = {
  'a light desktop': { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  'a dark phone': { colorScheme: 'dark', ...PHONE },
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

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the header is one line, and its menu leads to the other pages', async ({ page }) => {
    await page.goto('#/learn');
    const site = page.getByRole('navigation', { name: 'Site' });
    const more = site.getByRole('button', { name: 'More' });
    await expect(site.getByRole('link')).toHaveText(['Play', 'Daily', 'Learn', 'Editor', 'Scores']);
    expect((await site.boundingBox()).height).toBe((await more.boundingBox()).height);
    await more.tap();
    await site.getByRole('link', { name: 'Lab' }).tap();
    await expect(page).toHaveTitle('Rotation lab · Minofall');
    await expect(site.getByRole('link')).toHaveCount(5);
  });
});
