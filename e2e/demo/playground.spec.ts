import { modernRules } from '@minofall/engine';
import { expect } from '@playwright/test';
import { expectStatus, gameOn, openFrozen, pressKeys, readClipboard, tabTo, test } from './site.ts';
import { twinOf } from './twin.ts';

const settings = (page) => page.getByRole('region', { name: 'Settings' });
const radio = (page, name) => settings(page).getByRole('radio', { name });

test('by keyboard, settings change the game, the address and the code', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFrozen(page, '#/playground');
  await expectStatus(page, 'playing');
  await tabTo(page, radio(page, 'Easy'));
  await pressKeys(page, 'ArrowRight', 'Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'ArrowLeft');
  await tabTo(page, radio(page, 'System'));
  await pressKeys(page, 'ArrowLeft', 'Tab', 'ArrowRight');
  await tabTo(page, page.getByLabel('Seed'));
  await page.keyboard.type('1 & 2');

  const query = 'pieces=hard&speed=3&pace=0.75&seed=1+%26+2&theme=terminal&language=pl';
  expect(new URL(page.url()).hash).toBe(`#/playground?${query}`);
  await page.reload();
  await expect(gameOn(page)).toHaveAttribute('data-minofall-theme', 'terminal');
  await expect(gameOn(page)).toHaveAttribute('lang', 'pl');
  await expect(gameOn(page)).toContainText(/Szybkość\s*3/);

  await page.getByRole('button', { name: 'Copy JSX' }).press('Enter');
  await expect(page.getByText('Copied')).toBeVisible();
  const code = await readClipboard(page);
  expect(code).toBe(await page.getByRole('code').textContent());
  expect(code.replace(/\s+/g, ' ')).toContain(
    '<Tetris labels={polishLabels} pieces="hard" speed={3} pace={0.75} seed={"1 & 2"} theme="terminal" mode="auto" autoStart />',
  );
});

test('another letter case works, and a bad value falls back with a note', async ({ page }) => {
  await openFrozen(page, '#/Playground?RULES=Quatris&Theme=DARK&level=4');
  await expect(radio(page, 'Quatris')).toBeChecked();
  await expect(gameOn(page)).toHaveAttribute('data-minofall-theme', 'dark');
  await expect(gameOn(page)).toContainText(/Level\s*4/);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.goto('#/playground?pieces=hard&speed=99&theme=<b>pink</b>');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([
    'speed must be a whole number from 1 to 10, not “99”. Using 1.',
    'theme must be system, light, dark or terminal, not “<b>pink</b>”. Using system.',
  ]);
  await expect(radio(page, 'Hard')).toBeChecked();
  await expectStatus(page, 'playing');
  await radio(page, 'Modern').check();
  await expect(page).toHaveURL(/#\/playground\?rules=modern$/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a game with settings of its own has a table with a link of its own', async ({ page }) => {
  await openFrozen(page, '#/playground?rules=modern&pace=0.5&mode=manual&seed=5');
  await page.getByRole('button', { name: 'Start' }).click();
  await expectStatus(page, 'playing');
  const twin = twinOf(page, { rules: modernRules(), pace: 0.5, seed: 5 });
  await twin.lose();

  await page.getByRole('link', { name: 'High scores' }).click();
  await expect(page).toHaveURL(/#\/scores\?rules=modern&pace=0\.5$/);
  await expect(page.getByRole('cell').nth(2)).toHaveText(`${twin.state().score}`);
  await page.getByRole('slider', { name: 'Pace' }).press('ArrowRight');
  await expect(page.getByText('No scores yet')).toBeVisible();
});
