import { expect } from '@playwright/test';
import { violationsOf } from '../axe.ts';
import { MATRIX } from '../matrix.ts';
import { pagesLike } from './page-list.ts';
import { button, openFrozen, openMenu, PHONE, pressKeys, tabTo, test } from './site.ts';

/** The pages whose layout differs most on a wide screen. */
const WIDE = /^#\/($|playground\?rules|install|lab|learn|editor)/;
/** Every page but those that differ from another only in their rules. */
const DISTINCT = /^(?!#\/play\/(console|quatris|retro|spiteful|zen)|#\/scores\/)/;

const SCREENS = [
  {
    name: 'a light desktop',
    screen: { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
    pages: pagesLike(WIDE),
  },
  { name: 'a dark phone', screen: { colorScheme: 'dark', ...PHONE }, pages: pagesLike(DISTINCT) },
];

for (const { name, screen, pages } of SCREENS) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('each page passes axe and never scrolls sideways', MATRIX, async ({ page }) => {
      test.slow();
      for (const [hash, heading, sign] of pages) {
        await page.goto(hash);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
        await expect(page.locator(sign).first()).toBeVisible();
        await expect(page).toHaveTitle(/Minofall/);
        await expect(page.getByText('not affiliated with The Tetris Company')).not.toHaveCount(0);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, hash).toBe(screen.viewport.width);
        expect.soft(await violationsOf(page), hash).toEqual([]);
      }
    });

    test('the menus pass axe, in the terminal theme too', async ({ page }) => {
      for (const game of ['modern', 'console']) {
        await page.goto(`#/play/${game}`);
        for (const name of ['Game', 'Mode', 'Site menu']) {
          await expect(await openMenu(page, name)).toBeInViewport({ ratio: 1 });
          expect.soft(await violationsOf(page), name).toEqual([]);
          await pressKeys(page, 'Escape');
        }
      }
    });
  });
}

test('a new page takes the focus, and Back returns to the one before', async ({ page }) => {
  await page.goto('#/nowhere');
  await tabTo(page, button(page, 'Site menu'));
  await pressKeys(page, 'Enter');
  await tabTo(page, page.getByRole('link', { name: 'Scores' }));
  await pressKeys(page, 'Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page).toHaveTitle('High scores · Minofall');
  await page.goBack();
  await expect(page).toHaveTitle('No such page · Minofall');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the header is one line, and its menu leads to the other pages', async ({ page }) => {
    await page.goto('#/learn');
    const links = (name) => page.getByRole('navigation', { name }).getByRole('link');
    await expect(links('Site')).toHaveText(['Play', 'Versus', 'Daily', 'Learn']);
    expect((await page.getByRole('banner').boundingBox()).height).toBe(52);
    await expect(page.getByRole('contentinfo')).toContainText('not affiliated');
    const menu = await openMenu(page, 'Site menu');
    await expect(links('For players')).toHaveText([
      'Home',
      'Play',
      'Versus',
      'Online',
      'Daily',
      'Learn',
      'Editor',
      'Scores',
    ]);
    await expect(links('For developers')).toHaveText([
      'Install',
      'Playground',
      'Storybook',
      'Rotation lab',
      'Replay player',
    ]);
    await menu.getByRole('link', { name: 'Rotation lab' }).tap();
    await expect(page).toHaveTitle('Rotation lab · Minofall');
    await expect(menu).toBeHidden();
  });

  test('the header fits 240 px, and a game’s menu has the trademark line', async ({ page }) => {
    await page.setViewportSize({ width: 240, height: 320 });
    await page.goto('#/learn');
    await expect(button(page, 'Site menu')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(240);
    await page.goto('#/play');
    await expect((await openMenu(page, 'Site menu')).getByText('not affiliated')).toBeVisible();
  });

  test('held sideways, the home page shows the live game and every way to play', async ({
    page,
  }) => {
    await openFrozen(page, '#/');
    const links = page.getByRole('navigation', { name: /^Start a|^More ways/ }).getByRole('link');
    await expect(links).toHaveCount(13);
    const parts = [page.getByRole('group', { name: 'The bot plays' }), ...(await links.all())];
    for (const size of [
      { width: 844, height: 390 },
      { width: 640, height: 320 },
    ]) {
      await page.setViewportSize(size);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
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
