// What the story tests cannot see: the docs pages.
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { copyFromCodePanel, copyFromPage, expectToRun } from './testing/snippets.ts';
import { openDocs, pages, showPage, watchErrors } from './testing/storybook.ts';

const LINKS = '.sbdocs-content :is(p, li, td) a[href]:not([href^="http"], .story a)';

/** One prop that each table must list, from each of the interfaces behind it. */
const PROP_TABLES: Record<string, string[]> = {
  'components-tetris--docs': ['rules', 'level', 'keymap', 'theme'],
  'components-tetrisroot--docs': ['rules', 'theme'],
  'components-tetriscore--docs': ['features*'],
  'components-tetrisview--docs': ['game*', 'theme'],
  'components-tetrisversus--docs': ['opponent', 'theme'],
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

/** Where a page's links lead, and which places on it they could lead to, as `page#anchor`. */
async function readLinks(page: Page, id: string): Promise<{ links: string[]; places: string[] }> {
  const hrefs = await page
    .locator(LINKS)
    .evaluateAll((links) => links.map((link) => `${link.getAttribute('href')}`));
  const anchors = await page
    .locator('.sbdocs :is(h2, h3)[id]')
    .evaluateAll((headings) => headings.map((heading) => `#${heading.id}`));
  return {
    links: hrefs.map((href) => href.replace(/^(\.\/)?\?path=\/docs\//, '').replace(/^#/, `${id}#`)),
    places: ['', ...anchors].map((anchor) => id + anchor),
  };
}

test('the first page gives the install commands of the README', async ({ page }) => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  const commands = readme.match(/^## Add it to your app.*?```sh\n(.*?)\n```/ms)?.[1];
  expect(commands).toContain('npm install');
  await openDocs(page);
  await expect(page.locator('.sbdocs pre.prismjs').first()).toHaveText(`${commands}`);
});

// One test does all of this, as turning the pages is what takes the time.
test('every page has its games, real links, described props and code that runs', async ({
  page,
}) => {
  test.slow();
  const errors = watchErrors(page);
  await openDocs(page);
  expect(pages.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(PROP_TABLES)));

  const found: { links: string[]; places: string[] }[] = [];
  const files: Record<string, string> = {};
  for (const entry of pages) {
    const { id } = entry;
    await test.step(id, async () => {
      await showPage(page, entry);
      await expect(page.locator('.sbdocs :is(.sb-story, [data-manual])').first()).toBeVisible();
      // Storybook's own snippets would spell out the callbacks and the storage.
      const spelledOut = page.locator('.sbdocs pre', {
        hasText: /onStart=\{function|storage=\{\{/,
      });
      await expect(spelledOut).toHaveCount(0);
      found.push(await readLinks(page, id));
      Object.assign(files, await copyFromPage(page, id));
      if (PROP_TABLES[id]) await expectDescribedProps(page, PROP_TABLES[id]);
      if (id === 'components-parts--docs') await expectDescribedParts(page);
      expect(errors).toEqual([]);
    });
  }
  const links = found.flatMap((each) => each.links);
  const places = found.flatMap((each) => each.places);
  expect(links).toContain('components-parts--docs#hooks');
  expect(links.filter((link) => !places.includes(link))).toEqual([]);

  files['code-panel/snippet-0.tsx'] = await copyFromCodePanel(page);
  await expectToRun(page, files);
});
