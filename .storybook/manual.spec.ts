// What the story tests cannot see: the docs pages, and Storybook's own panels.
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';

interface Entry {
  id: string;
  title: string;
  type: 'docs' | 'story';
}

const index = readFileSync(new URL('../storybook-static/index.json', import.meta.url), 'utf8');
const entries: Record<string, Entry> = JSON.parse(index).entries;
const pages = Object.values(entries).filter(({ type }) => type === 'docs');

/** One prop that each table must list, from each of the interfaces behind it. */
const PROP_TABLES: Record<string, string[]> = {
  'components-tetris--docs': ['rules', 'theme'],
  'components-tetrisroot--docs': ['rules', 'theme'],
  'components-tetrisreplay--docs': ['replay*', 'theme'],
};

async function expectDescribedProps(page: Page, expected: string[]): Promise<void> {
  const rows = page.locator('.sbdocs .docblock-argstable-body tr:has(> td:nth-child(4))');
  await expect(rows.first()).toBeVisible();
  const names = await rows.locator('> td:first-child').allTextContents();
  expect(names).toEqual(expect.arrayContaining(expected));
  expect(names).not.toContain('onClick');
  const descriptions = rows.locator('> td:nth-child(2) > div:first-child');
  await expect(descriptions).toHaveText(names.map(() => /\w.+\.$/));
}

async function expectDescribedParts(page: Page): Promise<void> {
  const headings = await page.locator('h2[id^="tetris"]').count();
  expect(headings).toBeGreaterThan(0);
  await expect(page.locator('h2[id^="tetris"] + p')).toHaveCount(headings);
}

/** Turns the page as the sidebar does, which spares loading Storybook again. */
async function showPage(page: Page, { id, title }: Entry): Promise<void> {
  await page.evaluate((storyId) => {
    const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
  }, id);
  const heading = title === 'Introduction' ? 'Minofall' : title.replace(/.*\//, '');
  await expect(page.locator('.sbdocs h1').first()).toHaveText(heading);
}

async function expectGamesAndLinks(page: Page): Promise<void> {
  const stories = page.locator('.sbdocs .sb-story');
  await expect(stories.first()).toBeVisible();
  await expect(stories.filter({ hasNot: page.locator('[data-minofall]') })).toHaveCount(0);
  // Storybook's own snippets would spell out the callbacks and the storage.
  await expect(
    page.locator('.sbdocs pre', { hasText: /onStart=\{function|storage=\{\{/ }),
  ).toHaveCount(0);
  for (const link of await page.locator('.sbdocs a[href*="path="]').all()) {
    const target = (await link.getAttribute('href'))?.match(/path=\/\w+\/([\w-]+)/)?.[1];
    expect(Object.keys(entries)).toContain(target);
  }
}

test('every page shows its games, links to real pages and describes its props', async ({
  page,
}) => {
  test.slow();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto('/iframe.html?viewMode=docs&id=introduction--docs');
  await expect(page.locator('[data-minofall]')).toBeVisible();
  expect(pages.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(PROP_TABLES)));

  for (const entry of pages) {
    const { id } = entry;
    await test.step(id, async () => {
      await showPage(page, entry);
      await expectGamesAndLinks(page);
      if (PROP_TABLES[id]) await expectDescribedProps(page, PROP_TABLES[id]);
      if (id === 'components-parts--docs') await expectDescribedParts(page);
      expect(errors).toEqual([]);
    });
  }
});

test('controls change the game, and the panels show its events and code', async ({ page }) => {
  await page.goto('/?path=/story/props-game--board');
  const game = page.frameLocator('#storybook-preview-iframe').locator('[data-minofall]');
  await expect(game).toHaveAttribute('data-status', 'playing');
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

  const panel = page.locator('#storybook-panel-root');
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await expect(panel).toContainText(/onStart.*rules: "modern"/);
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(panel).toContainText('rules={modernRules()}');
  await expect(panel).not.toContainText('storage=');
});
