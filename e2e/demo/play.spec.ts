import { classicRules, modernRules, quatrisRules } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { expect } from '@playwright/test';
import { button, expectStatus, gameOn, openFrozen, PHONE, pressKeys, tabTo, test } from './site.ts';
import STORED_WITHOUT_HALF_TURN from './stored-without-half-turn.json' with { type: 'json' };
import { twinOf } from './twin.ts';

const DIGIT_KEYS = {
  left: 'Digit1',
  rotateCw: 'Digit2',
  right: 'Digit3',
  togglePreview: 'Digit7',
  hardDrop: 'Space',
};

const bossScreen = (page) => page.locator('[data-screen=boss]');

test('by keys alone, the hard game starts, clears a row, scores it and ends', async ({ page }) => {
  await openFrozen(page, '#/play/classic?seed=7');
  await expectStatus(page, 'ready');
  await tabTo(page, page.getByRole('radio', { name: 'Easy' }));
  await pressKeys(page, 'ArrowRight', 'Tab', 'ArrowRight', 'ArrowRight', 'Enter');
  await expectStatus(page, 'playing');

  const twin = twinOf(page, { rules: classicRules({ pieces: 'hard', speed: 3 }), seed: 7 });
  await twin.clearRow();
  expect(twin.state().score).toBe(twin.state().lines ** 2 * 3);
  await twin.expectSameScore();

  await twin.lose();
  await expect(page.getByRole('group', { name: 'Game over' })).toBeVisible();
  await twin.expectSameScore();
  await page.goto('#/scores');
  const table = page.getByRole('table', { name: 'Classic, hard pieces', exact: true });
  await expect(table.getByRole('cell').nth(2)).toHaveText(`${twin.state().score}`);
  await expect(page.getByRole('table')).toHaveCount(1);
});

test('Quatris plays on digits, hides, and keeps the score of an ended game', async ({ page }) => {
  const options = { rules: quatrisRules(), seed: 'boss' };
  await openFrozen(page, '#/play/quatris?seed=boss&start=true');
  await expectStatus(page, 'playing');
  await expect(gameOn(page)).toHaveAttribute('data-minofall-theme', 'terminal');
  const twin = twinOf(page, options, DIGIT_KEYS);
  await twin.place(['togglePreview', 'rotateCw', 'left', 'left', 'hardDrop']);
  await twin.place(['right', 'right', 'right', 'hardDrop']);

  const icon = page.locator('link[rel=icon]');
  const [title, ownIcon] = [await page.title(), await icon.evaluate(({ href }) => href)];
  await pressKeys(page, 'Enter');
  await expect(bossScreen(page)).toHaveText('A>');
  await expect(page).toHaveTitle('Terminal');
  await expect(icon).not.toHaveJSProperty('href', ownIcon);
  await expect
    .poll(() => bossScreen(page).boundingBox())
    .toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await page.clock.runFor(60_000);
  await pressKeys(page, 'Space');
  await expectStatus(page, 'playing');
  await expect(page).toHaveTitle(title);
  await expect(icon).toHaveJSProperty('href', ownIcon);
  await twin.place(['rotateCw', 'hardDrop']);
  await twin.expectSameScore();

  await pressKeys(page, 'Escape');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.clock.runFor(1000);
  await page.keyboard.type('Ada 123');
  await pressKeys(page, 'Enter');
  await expect(button(page, 'Play again')).toBeFocused();
  await page.clock.runFor(1000);
  await pressKeys(page, 'Enter');
  await expectStatus(page, 'playing');
  await pressKeys(page, 'Enter');
  await expect(bossScreen(page)).toBeVisible();
  await pressKeys(page, 'Escape', 'Escape');
  await expectStatus(page, 'playing');

  await page.goto('#/scores?rules=quatris');
  const row = ['1', 'Ada 123 0 rows · 1 Jan', `${twin.state().score}`];
  await expect(page.getByRole('cell')).toHaveText(row);
});

test('a game resumes after a reload, and its seed keeps it from other games', async ({ page }) => {
  await openFrozen(page, '#/play/modern?seed=3&start=true');
  await expectStatus(page, 'playing');
  const twin = twinOf(page, { rules: modernRules(), seed: 3 });
  await twin.place();
  await twin.place();

  await page.reload();
  await expectStatus(page, 'paused');
  await twin.expectSameScore();
  await page.goto('#/play/modern?start=true');
  await expectStatus(page, 'playing');
  await page.goto('#/play/modern?seed=3');
  await expectStatus(page, 'paused');
});

test('the modern game has the half turn', async ({ page }) => {
  await openFrozen(page, '#/play/modern?seed=3&start=true');
  await expectStatus(page, 'playing');
  const twin = twinOf(page, { rules: modernRules({ halfTurn: true }), seed: 3 });
  await twin.place(['rotate180', 'hardDrop']);
  await twin.place(['rotate180', 'hardDrop']);
  await pressKeys(page, 'KeyP');
  await button(page, 'End game').click();
  const replay = await page.getByRole('link', { name: 'Watch' }).getAttribute('href');
  const { player } = openReplay(replay);
  player.seek(Infinity);
  expect(player.getState().board).toEqual(twin.state().board);
});

test('modern saves and scores with no half turn stay in reach', async ({ page }) => {
  await openFrozen(page, '#/scores');
  await page.evaluate((items) => Object.assign(localStorage, items), STORED_WITHOUT_HALF_TURN);
  await page.reload();
  for (const [route, name] of [
    ['scores', 'Ada'],
    ['scores?rules=modern', 'Ada'],
    ['scores/2-minutes', 'Bea'],
    ['scores', 'Cy'],
  ]) {
    await page.goto(`#/${route}`);
    await expect(page.getByRole('cell', { name })).toBeVisible();
  }
  for (const [route, score] of [
    ['daily', '64'],
    ['play/modern', '60'],
    ['play/modern/2-minutes', '64'],
  ]) {
    await page.goto(`#/${route}`);
    await expectStatus(page, 'paused');
    await expect(gameOn(page).locator('[data-stat=score]')).toHaveText(score);
  }
});

test('a game from the home page is the player’s, even if the bot was on', async ({ page }) => {
  await openFrozen(page, '#/play/classic');
  await page.getByRole('radio', { name: 'Auto' }).check();
  await page.goto('#/');
  await page.getByRole('link', { name: /^Classic/ }).click();
  await expectStatus(page, 'playing');
  await expect(gameOn(page)).toHaveAttribute('data-mode', 'manual');
});

test('a link’s start flag begins one game, and a reload after quitting it begins none', async ({
  page,
}) => {
  await openFrozen(page, '#/play/modern?START&seed=3');
  await expectStatus(page, 'playing');
  await expect(page).toHaveURL(/#\/play\/modern\?seed=3$/);
  await pressKeys(page, 'KeyP');
  await button(page, 'End game').click();
  await button(page, 'Menu').click();
  await expectStatus(page, 'ready');
  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
});

test('the replay on offer is that of the game just played', async ({ page }) => {
  await openFrozen(page, '#/play/classic?seed=1&start');
  const watch = page.getByRole('link', { name: 'Watch' });
  for (const pieces of [1, 2]) {
    await expectStatus(page, 'playing');
    await expect(watch).toBeHidden();
    const twin = twinOf(page, { rules: classicRules(), seed: 1 });
    for (let placed = 0; placed < pieces; placed++) await twin.place(['hardDrop']);
    await pressKeys(page, 'KeyP');
    await button(page, 'End game').click();
    const { player } = openReplay(await watch.getAttribute('href'));
    player.seek(Infinity);
    expect(player.getState().board).toEqual(twin.state().board);
    await button(page, 'Play again').click();
  }
});

test('the description and tips are behind Help, and name no key of their own', async ({ page }) => {
  await openFrozen(page, '#/play/modern?seed=abc');
  await expect(page.getByText('Today’s common rules')).toBeHidden();
  await button(page, 'Help').click();
  const tips = page.locator('.minofall-tips');
  await expect(tips).toContainText(/Today’s common rules.*The seed abc deals/);
  await expect(tips.locator('kbd')).toHaveCount(0);
});

test('keys 1 to 4 start each game, which has the focus and a boss key', async ({ page }) => {
  await openFrozen(page, '#/');
  const games = { Classic: 'system', Console: 'terminal', Quatris: 'terminal', Modern: 'system' };
  for (const [index, [title, theme]] of Object.entries(games).entries()) {
    await expect(page.getByRole('navigation', { name: 'Start a game' })).toBeVisible();
    await pressKeys(page, `Digit${index + 1}`);
    await expectStatus(page, 'playing');
    await expect(gameOn(page)).toBeFocused();
    await expect(gameOn(page)).toHaveAttribute('data-minofall-theme', theme);

    await pressKeys(page, 'Digit1', 'Digit4');
    await expect(page).toHaveTitle(`${title} · Minofall`);
    await pressKeys(page, 'Backquote');
    await expect(bossScreen(page)).toBeVisible();
    await expect(page).toHaveTitle('Terminal');
    await page.goBack();
  }
});

test('the boss key hides the game from the bar, and on the pause screen', async ({ page }) => {
  await openFrozen(page, '#/play/quatris?start=true');
  await expectStatus(page, 'playing');
  const main = page.getByRole('main');
  for (const [key, moveFocus] of [
    ['Enter', () => pressKeys(page, 'KeyP')],
    ['Enter', () => main.focus()],
    ['Backquote', () => main.focus()],
    ['Backquote', () => button(page, 'Full screen').focus()],
  ]) {
    await moveFocus();
    await page.keyboard.down(key);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(bossScreen(page)).toBeVisible();
    await pressKeys(page, 'KeyA');
    await expect(button(page, 'Resume')).toBeFocused();
  }
  await main.focus();
  await pressKeys(page, 'KeyP');
  await expectStatus(page, 'paused');
  await page.getByRole('link', { name: 'Learn' }).press('Enter');
  await expect(page).toHaveURL(/#\/learn/);
});

test('the home page plays by itself until paused, and leaves chords alone', async ({ page }) => {
  await openFrozen(page, '#/');
  const attract = page.getByRole('group', { name: 'The bot plays' });
  const opening = await attract.getByText('Score').locator('..').textContent();
  await expect(async () => {
    await page.clock.runFor(2000);
    expect(await attract.getByText('Score').locator('..').textContent()).not.toBe(opening);
  }).toPass({ intervals: [0] });

  await button(page, 'Pause the bot').click();
  await expect(attract).toHaveAttribute('data-status', 'paused');
  await pressKeys(page, 'Control+Digit1', 'Alt+Digit2', 'Digit8');
  await button(page, 'Resume the bot').click();
  await expect(attract).toHaveAttribute('data-status', 'playing');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('all seven games are on the first screen, and one tap starts one', async ({ page }) => {
    await openFrozen(page, '#/');
    const links = page.getByRole('navigation', { name: /^Start a/ }).getByRole('link');
    await expect(links).toHaveCount(7);
    await expect(links.last().getByText('Zen')).toBeInViewport({ ratio: 1 });
    await links.last().tap();
    await expectStatus(page, 'playing');
    await expect(gameOn(page)).toBeFocused();
    await expect(gameOn(page)).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(gameOn(page)).toBeInViewport({ ratio: 1 });
  });
});

test('with storage blocked, the game says so, and the page adds nothing', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await page.goto('#/play/classic');
  await expect(gameOn(page).getByRole('alert')).toHaveText('This game is not being saved.');
  await expect(page.getByRole('main').getByText(/saved|saving/i)).toHaveCount(1);
});
