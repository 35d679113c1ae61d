import { expect } from '@playwright/test';
import { test, visit } from './fixtures.ts';

test('a game that is reached by a link is styled, though its nonce is new', async ({ page }) => {
  await page.route('/test-only/nonce', async (route) => {
    const policy = "style-src-elem 'self' 'nonce-first'";
    const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await visit(page, '/test-only/nonce');
  await page.getByRole('link', { name: 'To the game' }).click();
  await expect(page.locator('.minofall-layout')).toHaveCSS('display', 'grid');
  await expect(page.locator('[data-minofall]')).toHaveCSS('height', '560px');
});
