// React warns only in development, so this visits the site as `npm start` serves it.
import { expect, test } from '@playwright/test';
import { createServer } from 'vite';
import { fromRoot } from '../../scripts/paths.ts';
import { complaintsOf } from '../complaints.ts';
import { PAGES } from './page-list.ts';

test('no page gives a warning in development', async ({ page }) => {
  const complaints = complaintsOf(page);
  const server = await createServer({
    root: fromRoot('apps/demo'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  try {
    await server.listen();
    for (const [hash, heading, sign] of PAGES) {
      await page.goto(server.resolvedUrls.local[0] + hash);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
      await expect(page.locator(sign).first()).toBeVisible();
    }
    expect(complaints).toEqual([]);
  } finally {
    await server.close();
  }
});
