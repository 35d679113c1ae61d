import { expect } from '@playwright/test';
import { button, openFrozen, openMenu, pick, test } from './site.ts';

const BACKGROUNDS = {
  system: 'rgb(243, 239, 231)',
  light: 'rgb(243, 239, 231)',
  dark: 'rgb(23, 26, 38)',
  terminal: 'rgb(0, 0, 0)',
};

const expectPageTheme = (page, theme) =>
  expect(page.locator('html')).toHaveCSS('background-color', BACKGROUNDS[theme]);

async function expectTheme(page, theme) {
  await expect(page.locator('[data-minofall]')).toHaveAttribute('data-minofall-theme', theme);
  await expectPageTheme(page, theme);
}

async function choose(page, name) {
  await (await openMenu(page, 'Site menu')).getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
}

test('a chosen theme covers every page and its game, and outlasts a reload', async ({ page }) => {
  await openFrozen(page, '#/lab');
  await choose(page, 'Dark');
  await expectPageTheme(page, 'dark');
  await page.reload();
  for (const path of [
    '',
    'versus',
    'daily',
    'learn/t-spin',
    'replay',
    'playground',
    'play/quatris',
  ]) {
    await page.goto(`#/${path}`);
    await expectTheme(page, 'dark');
  }
  await openMenu(page, 'Site menu');
  await button(page, 'Give each game its own theme').click();
  await expectTheme(page, 'terminal');
  await page.goto('#/play/modern');
  await expectTheme(page, 'system');
});

test('a link’s theme is not stored, goes to other games, and yields to a choice', async ({
  page,
}) => {
  await openFrozen(page, '#/play/classic?Theme=Terminal&seed=1');
  await expectTheme(page, 'terminal');
  await pick(page, 'Game', 'Modern');
  await expect(page).toHaveURL(/#\/play\/modern\?theme=terminal$/);
  expect(await page.evaluate(() => localStorage.getItem('minofall.demo.theme'))).toBeNull();
  await choose(page, 'Dark');
  await expectTheme(page, 'dark');
  await expect(page).toHaveURL(/#\/play\/modern$/);
});

test('the playground’s field, code and link follow the site’s theme, until changed', async ({
  page,
}) => {
  const radio = (name) => page.getByRole('main').getByRole('radio', { name });
  const code = page.getByRole('region', { name: 'JSX' });
  await openFrozen(page, '#/playground?speed=3');
  await choose(page, 'Dark');
  await expectTheme(page, 'dark');
  await expect(radio('Dark')).toBeChecked();
  await expect(code).toContainText('theme="dark"');
  await expect(page).toHaveURL(/\?speed=3&theme=dark$/);
  await radio('System').check();
  await page.reload();
  await expectTheme(page, 'system');
  await expect(code).not.toContainText('theme');
});

for (const [hash, stored, theme] of [
  ['#/', '{"version":1,"theme":"dark"}', 'dark'],
  ['#/', '{"version":2,"theme":"dark"}', 'system'],
  ['#/Play/Console/dig', 'not JSON', 'terminal'],
  ['#/versus?game=quatris', '{"version":1}', 'terminal'],
  ['#/play/quatris', '{"version":1,"theme":"light"}', 'light'],
  ['#/playground?THEME=dark', '{"version":1,"theme":"terminal"}', 'dark'],
]) {
  test(`${hash} with ${stored} stored is ${theme} before its script loads`, async ({ page }) => {
    await page.addInitScript((text) => localStorage.setItem('minofall.demo.theme', text), stored);
    let sendScripts = () => {};
    const held = new Promise((resolve) => {
      sendScripts = resolve;
    });
    await page.route('**/*.js', (route) => held.then(() => route.continue()));
    await page.goto(hash, { waitUntil: 'commit' });
    await expectPageTheme(page, theme);
    await expect(page.locator('#root')).toBeEmpty();
    sendScripts();
    await expectTheme(page, theme);
  });
}
