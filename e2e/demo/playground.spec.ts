import { modernRules } from '@minofall/engine';
import { expect } from '@playwright/test';
import { expectStatus, gameOn, openFrozen, pressKeys, readClipboard, tabTo, test } from './site.ts';
import { twinOf } from './twin.ts';

const settings = (page) => page.getByRole('region', { name: 'Settings' });
const jsx = (page) => page.getByRole('region', { name: 'JSX' }).getByRole('code');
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
  expect(code).toBe(await jsx(page).textContent());
  expect(code.replace(/\s+/g, ' ')).toContain(
    '<Tetris pieces="hard" speed={3} pace={0.75} theme="terminal" language={polish} seed={"1 & 2"} mode="auto" autoStart />',
  );
});

test('each language reaches the game and both kinds of code, and the HTML can be copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFrozen(page, '#/playground?rules=modern&mode=manual');
  const html = page.getByRole('region', { name: 'HTML' }).getByRole('code');
  for (const [name, tag, exported] of [
    ['Polski', 'pl', 'polish'],
    ['Deutsch', 'de', 'german'],
    ['Español', 'es', 'spanish'],
    ['Français', 'fr', 'french'],
    ['日本語', 'ja', 'japanese'],
    ['Português', 'pt-BR', 'portuguese'],
  ]) {
    await radio(page, name).check();
    await expect(gameOn(page)).toHaveAttribute('lang', tag);
    await expect(jsx(page)).toContainText(`language={${exported}}`);
    await expect(html).toContainText(`<minofall-game rules="modern" lang="${tag}"`);
  }
  await page.reload();
  await expect(radio(page, 'Português')).toBeChecked();
  await page.getByRole('button', { name: 'Copy HTML' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await readClipboard(page)).toBe(await html.textContent());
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
  await page.goto('#/scores?rules=modern&pace=0.75');
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test('the bot’s level and the rounds to win agree in the game, the link and the code', async ({
  page,
}) => {
  await openFrozen(page, '#/playground?opponent=bot');
  const inGame = (name) => gameOn(page).getByRole('slider', { name });
  await inGame('Bot').press('ArrowRight');
  await inGame('First to').press('ArrowLeft');
  await expect(inGame('First to')).toBeFocused();
  await expect(page).toHaveURL(/#\/playground\?opponent=bot&botLevel=3&wins=1$/);
  await expect(jsx(page)).toContainText(/botLevel=\{3\}\s+wins=\{1\}/);
  await page.reload();
  await expect(inGame('Bot')).toHaveAttribute('aria-valuetext', 'Skilled');

  // The level that the site remembers does not replace that of a link.
  await page.goto('#/playground?opponent=bot');
  await expect(inGame('Bot')).toHaveAttribute('aria-valuetext', 'Casual');
  await settings(page).getByRole('checkbox', { name: 'Effects' }).uncheck();
  await expect(gameOn(page)).not.toHaveAttribute('data-effects');
  await expect(jsx(page)).toContainText('effects={false}');
});

test('each game keeps its options during a visit to another, until Reset', async ({ page }) => {
  const classic = '#/playground?pieces=hard&speed=4&risingSpeed=true&ghost=true&hold=true';
  const hash = () => new URL(page.url()).hash;
  await openFrozen(page, classic);
  await radio(page, 'Modern').check();
  await settings(page).getByRole('slider', { name: 'Level' }).press('End');
  await radio(page, 'Quatris').check();
  expect(hash()).toBe('#/playground?rules=quatris');
  await radio(page, 'Classic').check();
  expect(hash()).toBe(classic);
  await radio(page, 'Modern').check();
  expect(hash()).toBe('#/playground?rules=modern&level=20');

  await page.getByRole('link', { name: 'Reset' }).click();
  await expect(radio(page, 'Easy')).toBeChecked();
  await radio(page, 'Modern').check();
  expect(hash()).toBe('#/playground?rules=modern');
});

test('choices on the game’s start screen reach the panel, the code and the address', async ({
  page,
}) => {
  await openFrozen(page, '#/playground?mode=manual');
  await gameOn(page).getByRole('radio', { name: 'Hard' }).check();
  // These keys arrive only if the game keeps the focus through each change.
  await pressKeys(page, 'Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'Space');
  await expect(page).toHaveURL(/\?pieces=hard&speed=3&risingSpeed=true&mode=manual$/);
  await expect(radio(page, 'Hard')).toBeChecked();
  await expect(settings(page).getByRole('slider', { name: 'Speed' })).toHaveValue('3');
  await expect(jsx(page)).toContainText('<Tetris pieces="hard" speed={3} risingSpeed />');

  await radio(page, 'Easy').check();
  await expect(gameOn(page).getByRole('radio', { name: 'Easy' })).toBeChecked();
  await gameOn(page).getByRole('radio', { name: 'Auto' }).check();
  await expect(radio(page, 'The bot')).toBeChecked();
  await expect(page).toHaveURL(/\?speed=3&risingSpeed=true$/);
});

for (const rules of ['console', 'quatris', 'modern']) {
  test(`so does the level of the ${rules} game`, async ({ page }) => {
    await openFrozen(page, `#/playground?rules=${rules}&level=5&mode=manual`);
    const level = gameOn(page).getByRole('slider', { name: 'Level' });
    await level.press('End');
    const chosen = await level.getAttribute('aria-valuetext');
    await expect(settings(page).getByRole('slider', { name: 'Level' })).toHaveValue(chosen);
    expect(chosen).not.toBe('5');
  });
}

test('taking over from the bot changes the settings, and the game goes on', async ({ page }) => {
  await openFrozen(page, '#/playground?rules=modern');
  const score = gameOn(page).locator('[data-stat=score]');
  await expect
    .poll(async () => {
      await page.clock.runFor(1000);
      return score.textContent();
    })
    .not.toBe('0');
  const before = await score.textContent();
  await gameOn(page).getByRole('button', { name: 'Auto play' }).click();
  await expect(radio(page, 'You')).toBeChecked();
  await expect(jsx(page)).toContainText('<Tetris rules="modern" />');
  await expectStatus(page, 'playing');
  await expect(score).toHaveText(before);
});

test('a goal and an opponent reach the game and the code', async ({ page }) => {
  await openFrozen(page, '#/playground?mode=manual');
  await radio(page, '40 rows').check();
  await settings(page).getByLabel('Undo').check();
  await expect(jsx(page)).toContainText('<Tetris goal={{ lines: 40 }} undo />');
  await expect(gameOn(page)).toContainText('Clear 40 rows');

  await radio(page, 'A friend').check();
  await expect(gameOn(page)).toHaveAttribute('data-opponent', 'human');
  await expect(jsx(page)).toContainText(
    /<TetrisVersus\s+opponent="human"\s+goal=\{\{ lines: 40 \}\}\s+\/>/,
  );
  await expect(page).toHaveURL(/\?goal=40-rows&opponent=human$/);
});
