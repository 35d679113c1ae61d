// Copies the code that the built Storybook shows, pastes it into an app, and runs it.
import { expect, type Page, test } from '@playwright/test';
import { serve, typeCheck, writeApp } from './scratch-app.ts';
import { openStory, panel, watchErrors } from './storybook.ts';

/** A file that others import has its name in a comment on its first line. */
const FILE_NAME = /^\/[/*] ([\w-]+\.\w+)(?: \*\/)?\n/;

/** The code of a guide comes from docs/, whose own tests run it in the app that it is meant for. */
const SNIPPETS = '.sbdocs pre.prismjs:not([data-manual] *)';

/** The code on the docs page that is open, as files in a folder named `id`. */
export async function copyFromPage(page: Page, id: string): Promise<Record<string, string>> {
  const canvases = page.locator('.sbdocs-preview');
  await expect(canvases.filter({ hasNotText: 'export function' })).toHaveCount(0);
  await expect(page.locator('.docblock-source:not(:has(pre.prismjs))')).toHaveCount(0);
  const snippets = await page.locator(SNIPPETS).allTextContents();
  expect(snippets.length).toBeGreaterThanOrEqual(await canvases.count());
  const pathOf = (code: string, index: number): string =>
    `${id}/${code.match(FILE_NAME)?.[1] ?? `snippet-${index}.tsx`}`;
  return Object.fromEntries(snippets.map((code, index) => [pathOf(code, index), code]));
}

export async function copyFromCodePanel(page: Page): Promise<string> {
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

/** The files must type-check, and each snippet must render a game with no warning. */
export async function expectToRun(page: Page, files: Record<string, string>): Promise<void> {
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
}
