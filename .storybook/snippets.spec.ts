// Copies the code that the built Storybook shows, pastes it into an app, and runs it.
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { serve, typeCheck, writeApp } from './testing/scratch-app.ts';
import { openDocs, openStory, pages, panel, showPage, watchErrors } from './testing/storybook.ts';

/** A file that others import has its name in a comment on its first line. */
const FILE_NAME = /^\/[/*] ([\w-]+\.\w+)(?: \*\/)?\n/;

/** The code of a guide comes from docs/, whose own tests run it in the app that it is meant for. */
const SNIPPETS = '.sbdocs pre.prismjs:not([data-manual] *)';

async function copyFromDocs(page: Page): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  await openDocs(page);
  for (const entry of pages) {
    await showPage(page, entry);
    const canvases = page.locator('.sbdocs-preview');
    await expect(canvases.filter({ hasNotText: 'export function' })).toHaveCount(0);
    await expect(page.locator('.docblock-source:not(:has(pre.prismjs))')).toHaveCount(0);
    const snippets = await page.locator(SNIPPETS).allTextContents();
    expect(snippets.length).toBeGreaterThanOrEqual(await canvases.count());
    for (const [index, code] of snippets.entries()) {
      files[`${entry.id}/${code.match(FILE_NAME)?.[1] ?? `snippet-${index}.tsx`}`] = code;
    }
  }
  return files;
}

async function copyFromCodePanel(page: Page): Promise<string> {
  await openStory(page, 'components-tetris--playground');
  await page.locator('#control-rules').selectOption('modernRules()');
  await page.locator('#control-labels').selectOption({ index: 1 });
  await page.locator('#set-scoresKey').click();
  await page.locator('#control-scoresKey').fill(`Tom's "best" \\ &amp;`);
  await page.locator('label[for="control-unstyled"]').click();
  await page.getByRole('tab', { name: 'Code' }).click();
  const code = panel(page).locator('pre.prismjs');
  await expect(code).toContainText("import '@minofall/react/styles.css';");
  await expect(code).toContainText(String.raw`scoresKey={'Tom\'s "best" \\ &amp;'}`);
  return (await code.textContent()) ?? '';
}

test('the first page gives the install commands of the README', async ({ page }) => {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  const commands = readme.match(/^## Add it to your app.*?```sh\n(.*?)\n```/ms)?.[1];
  expect(commands).toContain('npm install');
  await openDocs(page);
  await expect(page.locator('.sbdocs pre.prismjs').first()).toHaveText(`${commands}`);
});

test('every snippet type-checks, and renders a game with no warning', async ({ page }) => {
  test.slow();
  const files = await copyFromDocs(page);
  files['code-panel/snippet-0.tsx'] = await copyFromCodePanel(page);
  await page.goto('about:blank');
  const folder = test.info().outputPath('app');
  writeApp(folder, files);
  expect(typeCheck(folder)).toBe('');

  const errors = watchErrors(page);
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) errors.push(new Error(message.text()));
  });
  const server = await serve(folder);
  try {
    await page.goto(`${server.resolvedUrls?.local[0]}`);
    for (const path of Object.keys(files).filter((name) => name.includes('/snippet-'))) {
      await page.evaluate((file) => Reflect.get(window, 'show')(file), path);
      expect(errors, files[path]).toEqual([]);
      await expect(page.locator('[data-minofall]').first(), files[path]).toBeAttached();
    }
  } finally {
    await server.close();
  }
});
