// A real network that fails. The browser logs each failed request, so only uncaught errors count.
import { createGame } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { test as base } from '../reused-window.ts';
import { expect, expectNoViolations, IN_PLAY, mountOn, ONE_ROW } from './fixtures.ts';

const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto('/');
    await use(page);
    expect(errors).toEqual([]);
  },
});

const STEP_MODE = { ...ONE_ROW, gravity: false, autoFocus: true };

test('offline, a manual game is whole and its score is kept', async ({ page, context }) => {
  await context.setOffline(true);
  const game = await mountOn(page, STEP_MODE);
  await game.button('Start').click();
  await page.keyboard.press('Space');
  await game.button('Pause').click();
  await game.button('End game').click();
  await expect(game.root.locator('tbody tr')).toHaveText([/^1Player1/]);
  expect(await page.evaluate(() => localStorage['minofall.scores'])).toContain('"score":1');
});

test('the player gets the game while the bot cannot be loaded', async ({ page, context }) => {
  await context.setOffline(true);
  const game = await mountOn(page, { ...IN_PLAY, gravity: false, mode: 'auto' });
  await expect(game.root.getByRole('alert')).toContainText('The bot could not be loaded.');
  await expect(game.root).toHaveAttribute('data-mode', 'manual');
  await game.call('pause');
  await expectNoViolations(page);
  await game.call('resume');
  await context.setOffline(false);
  await expect(game.root).toHaveAttribute('data-mode', 'auto');
  await expect(game.root.getByRole('alert')).toHaveCount(0);
  await expect.poll(async () => (await game.piece()).id).toBeGreaterThan(1);
});

test('a saved game comes back, however long its code takes', async ({ page }) => {
  const props = { ...STEP_MODE, persistKey: 'save' };
  const first = await mountOn(page, { ...props, autoStart: true });
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await first.call('dispatch', 'hardDrop');
  await page.reload();

  let deliver = () => {};
  const delivery = new Promise((resolve) => {
    deliver = resolve;
  });
  await page.route('**/*.js', (route) => delivery.then(() => route.continue()));
  const game = await mountOn(page, props);
  await game.button('Start').click();
  await expect(game.root.getByRole('progressbar', { name: 'Loading…' })).toBeVisible();
  await expectNoViolations(page);
  deliver();
  await game.hasStatus('paused');
  await expect(game.button('Resume')).toBeFocused();
  expect((await game.state()).score).toBe(1);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['save']);
});

test('a game outlasts a reload for code that will not load', async ({ page }) => {
  await page.route('**/SettingsScreen*.js', (route) => route.abort());
  const game = await mountOn(page, { ...STEP_MODE, autoStart: true });
  await game.call('dispatch', 'hardDrop');
  await game.call('openScreen', 'settings');
  await game.button('Try again').click();
  await expectNoViolations(page);
  await Promise.all([page.waitForEvent('load'), game.button('Reload the page').click()]);

  const reloaded = await mountOn(page, { ...STEP_MODE, autoStart: true });
  await reloaded.hasStatus('paused');
  await expect(reloaded.button('Resume')).toBeFocused();
  expect((await reloaded.state()).score).toBe(1);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0]);
});

test('an older tab follows the newer save, and the game ranks once', async ({ page, context }) => {
  const board = ['###....###', '###....###'];
  const props = { ...STEP_MODE, board, queue: ['I', 'I'], persistKey: 'save', autoStart: true };
  const older = await mountOn(page, props);
  await older.call('dispatch', 'hardDrop');
  await older.call('pause');
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);

  const otherPage = await context.newPage();
  await otherPage.goto('/');
  const newer = await mountOn(otherPage, props);
  await newer.button('Resume').click();
  await newer.call('dispatch', 'hardDrop');
  await newer.call('pause');
  await expect(older.root.locator('[data-stat=score]')).toHaveText('2');

  await newer.button('End game').click();
  await older.hasStatus('ready');
  await expect(newer.root.locator('tbody tr')).toHaveText([/^1Player2/]);
});

const race = createGame({ ...ONE_ROW, goal: { lines: 1 }, record: true });
race.dispatch('hardDrop');

for (const [name, opponent] of [
  ['the bot', 'bot'],
  ['a recording', { replay: encodeReplay(race) }],
]) {
  test(`a round against ${name} starts once its code has come`, async ({ page, context }) => {
    await context.setOffline(true);
    const game = await mountOn(page, { opponent, autoFocus: true });
    await expect(game.root.getByRole('alert')).toContainText('could not be loaded');
    await game.call('start');
    await game.hasStatus('ready');
    await context.setOffline(false);
    await game.hasStatus('playing');
    await expect(game.root.getByRole('alert')).toHaveCount(0);
  });
}
