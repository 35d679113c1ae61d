import { expect } from '@playwright/test';
import { casesOf, MATRIX } from '../matrix.ts';
import { button, openFrozen, PHONE, test } from './site.ts';

// What a browser's own bars leave of small and usual phones, upright and sideways.
const VIEWPORTS = casesOf(
  [
    { width: 320, height: 520 },
    { width: 640, height: 320 },
  ],
  [
    { width: 360, height: 640 },
    { width: 390, height: 664 },
    { width: 844, height: 390 },
  ],
);

const expectInSight = (part) => expect(part).toBeInViewport({ ratio: 0.99 });

for (const viewport of VIEWPORTS) {
  test.describe(`on a phone of ${viewport.width} by ${viewport.height}`, MATRIX, () => {
    test.use({ ...PHONE, viewport });

    test('the lab’s board, buttons and verdict need no scrolling', async ({ page }) => {
      await page.goto('#/lab');
      await expectInSight(page.locator('.lab-board'));
      await expectInSight(button(page, 'Clear the obstacles'));
      await expectInSight(page.getByRole('status'));
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test('the replay’s controls need no scrolling', async ({ page }) => {
      await openFrozen(page, '#/replay');
      await expectInSight(page.getByRole('slider', { name: 'Position' }));
      await expectInSight(button(page, 'Pause'));
    });
  });
}
