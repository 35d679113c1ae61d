import { expect } from '@playwright/test';
import { test, visit } from './fixtures.ts';

for (const name of ['Radix', 'Native']) {
  test.describe(`${name} dialog`, () => {
    test.beforeEach(({ page }) => visit(page, '/'));

    const partsOf = (page) => ({
      trigger: page.getByRole('button', { name }),
      dialog: page.getByRole('dialog'),
      game: page.getByRole('dialog').locator('[data-minofall]'),
      focusedGame: page.getByRole('dialog').locator('[data-minofall]:focus-within'),
    });

    test('focus lands on the game, Esc pauses and then closes, and focus returns', async ({
      page,
    }) => {
      const { trigger, dialog, game, focusedGame } = partsOf(page);
      await expect(page.locator('body')).toBeFocused();
      await trigger.click();
      // The second time round, the dialog is opened again from the keyboard.
      for (let round = 0; round < 2; round++) {
        if (round) await page.keyboard.press('Enter');
        await expect(focusedGame).toBeVisible();
        await page.keyboard.press('Enter');
        await expect(game).toHaveAttribute('data-status', 'playing');
        await page.keyboard.press('Escape');
        await expect(game).toHaveAttribute('data-status', 'paused');
        await expect(dialog).toBeVisible();
        await page.keyboard.press('Escape');
        await expect(dialog).toBeHidden();
        await expect(trigger).toBeFocused();
      }
    });

    test('Esc closes it at once from the start screen', async ({ page }) => {
      const { trigger, dialog, focusedGame } = partsOf(page);
      await trigger.click();
      await expect(focusedGame).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
      await expect(trigger).toBeFocused();
    });

    test('closing it in mid-game keeps the game', async ({ page }) => {
      const { trigger, dialog, game } = partsOf(page);
      await trigger.click();
      await game.getByRole('button', { name: 'Start' }).click();
      await expect(game).toHaveAttribute('data-status', 'playing');
      await dialog.getByRole('button', { name: 'Close' }).click();
      await trigger.click();
      await expect(game).toHaveAttribute('data-status', 'paused');
    });
  });
}
