import { expect } from '@playwright/test';
import { test, visit } from './fixtures.ts';

test('a server component can pass screens, and a client component for the blocks', async ({
  page,
}) => {
  await visit(page, '/test-only/from-server');
  await expect(page.getByText('Welcome back')).toBeVisible();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('.minofall-falling ellipse')).toHaveCount(4);
  await page.keyboard.press('KeyP');
  await expect(page.getByText('A free refill')).toBeVisible();
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.keyboard.press('Space');
  await expect(page.locator('[data-screen=result]')).toHaveText('A free refill');
});
