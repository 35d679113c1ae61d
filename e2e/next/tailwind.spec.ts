import { expect } from '@playwright/test';
import { test, visit } from './fixtures.ts';

function backgroundOf(page, className) {
  return page.evaluate((className) => {
    const sample = document.body.appendChild(document.createElement('div'));
    sample.className = className;
    return getComputedStyle(sample).backgroundColor;
  }, className);
}

for (const [path, height, background] of [
  ['/nowhere', '512px', 'bg-amber-100'],
  ['/test-only/classes', '384px', 'bg-sky-100'],
  ['/test-only/unstyled', '384px', 'bg-sky-100'],
]) {
  test(`Tailwind’s classes win, and its reset loses, at ${path}`, async ({ page }) => {
    await visit(page, path);
    const game = page.locator('[data-minofall]');
    await expect(game).toHaveCSS('background-color', await backgroundOf(page, background));
    await expect(game).toHaveCSS('height', height);
    await expect(game.getByRole('button').first()).not.toHaveCSS('border-top-width', '0px');
  });
}
