import { expect, test } from '@playwright/test';
import { complaintsOf } from '../complaints.ts';
import { commandsIn } from './printed.ts';
import { run } from './run.ts';
import { copyApp, installTarballs } from './scratch-app.ts';
import { renderOnServer, serveApp } from './serve.ts';

let app = '';

test.beforeAll(() => {
  app = copyApp('preact');
  run('npm install preact@10.29.8 preact-render-to-string@6.8.4', app);
  run(commandsIn('docs/preact.md', '@preact/compat'), app);
  installTarballs(app, '');
});

test('installs no React, and type-checks without skipLibCheck', () => {
  expect(run("node -p \"require('react').useId === require('preact/hooks').useId\"", app)).toBe(
    'true',
  );
  run('tsc -p .', app);
});

test('renders on a server', () => {
  expect(renderOnServer(app)).toContain('data-status="ready"');
});

test('hydrates, and plays from the start screen to a named score', async ({ page }) => {
  const complaints = complaintsOf(page);
  const server = await serveApp(app, 'development');
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator('body')).toHaveAttribute('data-hydrated');
    const game = page.getByRole('application');

    // Preact has its own idea of `onChange`: the value must follow before the button is let go.
    const slider = page.getByRole('slider', { name: 'Level' });
    await slider.hover();
    await page.mouse.down();
    const { x, y, width } = await slider.boundingBox();
    await page.mouse.move(x + width + 10, y);
    await expect(slider).toHaveAttribute('aria-valuetext', '20');
    await page.mouse.up();
    await slider.press('Home');
    await slider.press('ArrowRight');
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.locator('[data-stat=level]')).toHaveText('2');

    const piece = page.locator('.minofall-falling');
    const before = await piece.boundingBox();
    await page.keyboard.press('ArrowLeft');
    await expect.poll(async () => (await piece.boundingBox()).x).toBeLessThan(before.x);
    await expect(piece.locator('.coin')).toHaveCount(4);

    await page.keyboard.press('KeyP');
    await expect(page.getByRole('button', { name: 'Back to it' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(game).toHaveAttribute('data-status', 'playing');

    await expect
      .poll(
        async () => {
          await page.keyboard.press('Space');
          return game.getAttribute('data-status');
        },
        { intervals: [50] },
      )
      .toBe('over');
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type('Pia B\n');
    const cells = page.locator('tr[aria-current] td');
    await expect(cells.nth(1)).toHaveText('Pia B');
    await expect(page.getByText(/^Last score/)).toHaveText(
      `Last score: ${await cells.nth(2).textContent()}`,
    );
    expect(complaints).toEqual([]);
  } finally {
    await server.close();
  }
});
