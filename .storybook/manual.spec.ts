// What the story tests cannot see: the docs pages.
import { expect, type Page, test } from '@playwright/test';
import { entries, openDocs, pages, showPage, watchErrors } from './testing/storybook.ts';

const LINKS_TO_PAGES = '.sbdocs a[href]:not([href^="#"], [href^="http"], .story a)';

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

async function expectGamesAndLinks(page: Page): Promise<void> {
  const stories = page.locator('.sbdocs .sb-story');
  await expect(page.locator('.sbdocs :is(.sb-story, [data-manual])').first()).toBeVisible();
  await expect(stories.filter({ hasNot: page.locator('[data-minofall]') })).toHaveCount(0);
  // Storybook's own snippets would spell out the callbacks and the storage.
  await expect(
    page.locator('.sbdocs pre', { hasText: /onStart=\{function|storage=\{\{/ }),
  ).toHaveCount(0);
  for (const link of await page.locator(LINKS_TO_PAGES).all()) {
    const target = (await link.getAttribute('href'))?.match(/path=\/\w+\/([\w-]+)/)?.[1];
    expect(Object.keys(entries)).toContain(target);
  }
}

test('every page shows its games, links to real pages and describes its props', async ({
  page,
}) => {
  test.slow();
  const errors = watchErrors(page);
  await openDocs(page);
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
