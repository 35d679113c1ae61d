// A static site that has the element's `dist` folder, as it comes out of the tarball.
import { cpSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { complaintsOf } from '../complaints.ts';
import { test as base } from '../reused-window.ts';
import { tarballOf } from './pack.ts';
import { run } from './run.ts';
import { copyApp } from './scratch-app.ts';
import { serveFolder } from './serve.ts';

export const SCRIPT = '<script type="module" src="minofall.js"></script>';

let pages = 0;

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const folder = copyApp('element');
      run(`tar -xzf "${tarballOf('@minofall/element')}"`, folder);
      cpSync(join(folder, 'package/dist'), folder, { recursive: true });
      const server = await serveFolder(dirname(folder), basename(folder));
      await use({ folder, address: server.resolvedUrls.local[0] });
      await server.close();
    },
    { scope: 'worker' },
  ],

  /** A test that expects complaints takes them out of this list. */
  complaints: [
    async ({ page }, use) => {
      const complaints = complaintsOf(page);
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page with this body. It lists the events that reach its document in `heard`. */
  open: ({ page, site }, use) =>
    use(async (body, { lang = 'en', head = SCRIPT, address = site.address } = {}) => {
      const name = `${pages++}.html`;
      const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8">
        <script src="listen.js"></script>${head}<body>${body}`;
      writeFileSync(join(site.folder, name), html);
      await page.goto(address + name, { waitUntil: 'commit' });
      await page.locator('body').waitFor({ state: 'attached' });
    }),
});

export const rootOf = (element: Locator): Locator => element.locator('[data-minofall]').first();

export async function dropUntilOver(root: Locator): Promise<void> {
  const drop = async () => {
    await root.page().keyboard.press('Space', { delay: 40 });
    return root.getAttribute('data-status');
  };
  await expect.poll(drop, { intervals: [80], timeout: 60_000 }).toBe('over');
}
