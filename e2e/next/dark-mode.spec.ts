import { expect } from '@playwright/test';
import { test, visit } from './fixtures.ts';

const OPPOSITE = { light: 'dark', dark: 'light' };

const TEXT = { light: 'rgb(35, 40, 57)', dark: 'rgb(243, 239, 231)' };

const PAGES = {
  'its own styles': '/nowhere',
  'styles.css': '/test-only/unlayered',
  'styles.css in a layer': '/test-only/unstyled',
};

function setScheme(page, { className, inline }) {
  return page.locator('html').evaluate(
    (html, [className, inline]) => {
      html.className = className;
      html.style.colorScheme = inline;
    },
    [className, inline],
  );
}

for (const [styles, path] of Object.entries(PAGES)) {
  for (const device of ['light', 'dark'] as const) {
    test(`with ${styles}, the game follows the page on a ${device} device`, async ({ page }) => {
      await page.emulateMedia({ colorScheme: device });
      await visit(page, path);
      // The example sets this colour itself, which would hide the game's own.
      await page.addStyleTag({ content: 'body { --minofall-text: initial }' });
      const game = page.locator('[data-minofall]');
      const expectTheme = (theme) => expect(game).toHaveCSS('color', TEXT[theme]);
      const bothWays = [OPPOSITE[device], device];
      await expectTheme(device);

      await test.step('by the toggle', async () => {
        for (const theme of bothWays) {
          await page.getByRole('button', { name: `${theme} mode` }).click();
          await expectTheme(theme);
        }
      });
      await test.step('by the class alone', async () => {
        for (const theme of bothWays) {
          await setScheme(page, { className: theme, inline: '' });
          await expectTheme(theme);
        }
      });
      await test.step('by an inline style alone', async () => {
        for (const theme of bothWays) {
          await setScheme(page, { className: '', inline: theme });
          await expectTheme(theme);
        }
      });
    });
  }
}

test('the game’s variables take Tailwind’s colours in both themes', async ({ page }) => {
  await visit(page, '/daily');
  const body = page.locator('body');
  for (const className of ['dark', 'light']) {
    await setScheme(page, { className, inline: '' });
    const color = await body.evaluate((element) => getComputedStyle(element).color);
    await expect(page.locator('[data-minofall]')).toHaveCSS('color', color);
  }
});
