import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { PAGES } from './page-list.ts';
import { PHONE, pressKeys, tabTo, test } from './site.ts';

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
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(10);
  await page.goBack();
  await expect(page).toHaveTitle('No such page · Minofall');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the header is one line, and its menu leads to the other pages', async ({ page }) => {
    await page.goto('#/learn');
    const site = page.getByRole('navigation', { name: 'Site' });
    const more = site.getByRole('button', { name: 'More' });
    await expect(site.getByRole('link')).toHaveText(['Play', 'Versus', 'Online', 'Daily', 'Learn']);
    expect((await site.boundingBox()).height).toBe((await more.boundingBox()).height);
    await more.tap();
    await site.getByRole('link', { name: 'Lab' }).tap();
    await expect(page).toHaveTitle('Rotation lab · Minofall');
    await expect(site.getByRole('link')).toHaveCount(5);
  });
});

test('a site with no server says how to start one, and loads nothing for it', async ({ page }) => {
  await page.goto('#/');
  const scripts = await page.locator('script[src], link[rel=modulepreload]').all();
  for (const script of scripts) {
    const url = await script.evaluate(({ src, href }) => src ?? href);
    expect(await (await page.request.get(url)).text()).not.toMatch(/colyseus/i);
  }
  const ways = page.getByRole('navigation', { name: 'More ways to play' });
  await ways.getByRole('link', { name: 'Online' }).click();
  await expect(page.getByRole('main')).toContainText('npm start');
  await expect(page.locator('[data-minofall]')).toHaveCount(0);
});
