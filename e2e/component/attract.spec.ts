import { expect, expectNoViolations, reachesPage, test } from './fixtures.ts';

const ATTRACT = { attract: true, seed: 7 };

const framesAskedFor = (page) => page.evaluate(() => frameClock.pending.size);

test('its one button is its only tab stop, and keeps focus', async ({ page, mount }) => {
  const game = await mount({ ...ATTRACT, sound: true, hint: true, undo: true });
  await expect(game.root).toHaveRole('group');
  await expect(game.root.locator('button, kbd')).toHaveCount(1);
  await expectNoViolations(page);
  await page.locator('#before').press('Tab');
  await expect(game.button('Pause')).toBeFocused();

  await page.keyboard.press('Space');
  await game.hasStatus('paused');
  await expect(game.root.locator('button, kbd, .minofall-overlay')).toHaveCount(1);
  await expectNoViolations(page);
  await expect(game.button('Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.hasStatus('playing');

  await game.call('end');
  await game.hasStatus('playing');
  await expect(game.button('Pause')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.locator('#after')).toBeFocused();
});

test('B on the button hands the game to a person, with its controls', async ({ page, mount }) => {
  const game = await mount(ATTRACT);
  await game.button('Pause').press('KeyB');
  await expect(game.root).toHaveRole('application');
  await expect(game.root).toBeFocused();
  await expect(game.button('Auto play')).toBeVisible();
  expect(await reachesPage(page, 'ArrowDown')).toBe(false);
});

test('the keys that scroll reach the page, in play and when stopped', async ({ page, mount }) => {
  const game = await mount({ ...ATTRACT, autoFocus: true });
  for (const step of ['resume', 'pause']) {
    await game.call(step);
    for (const key of ['ArrowDown', 'ArrowUp', 'Space', 'PageDown', 'Home']) {
      expect(await reachesPage(page, key), `${key} after ${step}`).toBe(true);
    }
  }
});

test('just after a game, the arrows scroll and Space stops it', async ({ page, mount }) => {
  const game = await mount(ATTRACT);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.button('Pause').focus();
  await game.call('end');
  expect(await reachesPage(page, 'ArrowDown')).toBe(true);
  await page.keyboard.press('Space');
  await expect(game.button('Resume')).toBeFocused();
  await page.clock.runFor(10_000);
  await game.hasStatus('over');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a tap stops and restarts it, and there are no touch buttons', async ({ mount }) => {
    const game = await mount(ATTRACT, { width: 360, height: 640 });
    await expect(game.root.locator('button')).toHaveCount(1);
    const { width, height } = await game.button('Pause').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await game.button('Pause').tap();
    await game.hasStatus('paused');
    await game.button('Resume').tap();
    await game.hasStatus('playing');
  });
});

test.describe('with reduced motion', () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

  test('it follows a change of the preference', async ({ page, mount }) => {
    const game = await mount(ATTRACT);
    await game.hasStatus('paused');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await game.hasStatus('playing');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.hasStatus('paused');
    expect(await framesAskedFor(page)).toBe(0);
  });
});
