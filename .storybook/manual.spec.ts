// What the story tests cannot see: the docs pages, and Storybook's own panels.
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';

const index = readFileSync(new URL('../storybook-static/index.json', import.meta.url), 'utf8');
const entries: Record<string, { id: string; type: string }> = JSON.parse(index).entries;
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

for (const { id } of pages) {
  test(`${id} shows its games, and its links lead to pages`, async ({ page }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`/iframe.html?viewMode=docs&id=${id}`);

    const stories = page.locator('.sbdocs .sb-story');
    await expect(stories.first()).toBeVisible();
    await expect(stories.filter({ hasNot: page.locator('[data-minofall]') })).toHaveCount(0);
    for (const link of await page.locator('.sbdocs a[href*="path="]').all()) {
      const target = (await link.getAttribute('href'))?.match(/path=\/\w+\/([\w-]+)/)?.[1];
      expect(Object.keys(entries)).toContain(target);
    }
    if (PROP_TABLES[id]) await expectDescribedProps(page, PROP_TABLES[id]);
    if (id === 'components-parts--docs') await expectDescribedParts(page);
    expect(errors).toEqual([]);
  });
}

test('controls change the game, and the panels show its events and code', async ({ page }) => {
  await page.goto('/?path=/story/props-game--board');
  const game = page.frameLocator('#storybook-preview-iframe').locator('[data-minofall]');
  await expect(game).toHaveAttribute('data-status', 'playing');
  await expect(page).toHaveTitle(/Minofall$/);

  await game.press('Space');
  const locked = game.locator('.minofall-stack [data-color]:not([data-color="0"])');
  await expect(locked).toHaveCount(1);
  await page.getByRole('radio', { name: 'dark' }).check();
  await expect(game).toHaveAttribute('data-theme', 'dark');
  await expect(locked).toHaveCount(1);

  await page.locator('select#control-rules').selectOption('modernRules()');
  await expect(game.locator('.minofall-hold')).toBeVisible();
  await expect(locked).toHaveCount(0);

  const panel = page.locator('#storybook-panel-root');
  await page.getByRole('tab', { name: 'Actions' }).click();
  await expect(panel).toContainText(/onStart.*rules: "modern"/);
  await page.getByRole('tab', { name: 'Code' }).click();
  await expect(panel).toContainText('rules={modernRules()}');
});
