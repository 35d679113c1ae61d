import { expect } from '@playwright/test';
import { test, visit } from './fixtures.ts';

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('the server answers 404 with a Polish game under its own title', async ({ page }) => {
    const response = await page.goto('/nowhere');
    expect(response.status()).toBe(404);
    await expect(page.getByRole('heading', { name: /^404/ })).toBeVisible();
    const game = page.locator('[data-minofall]');
    await expect(game).toHaveAttribute('lang', /^pl/);
    await expect(game.getByText('Przerwa na kawę')).toBeVisible();
    await expect(game.getByRole('button', { name: 'Graj' })).toBeVisible();
  });
});

test('it hydrates quietly, and plays by the rules that the server named', async ({ page }) => {
  await visit(page, '/nowhere');
  const game = page.locator('[data-minofall]');
  await game.focus();
  await page.keyboard.press('Enter');
  await expect(game).toHaveAttribute('data-status', 'playing');
  await expect(game.locator('[data-stat=level]')).toHaveText('3');
  await page.keyboard.press('KeyC');
  await expect(game.locator('[data-available]')).toHaveAttribute('data-available', 'false');
});
