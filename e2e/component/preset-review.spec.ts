import { createGame, modernRules } from '@minofall/engine';
import { reviewGame } from '@minofall/engine/coach';
import { encodeReplay } from '@minofall/engine/replay';
import { fingersOn, middleOf, PHONE } from './fingers.ts';
import { clearGames, expect, expectNoViolations, test } from './fixtures.ts';
import { findMisfits } from './misfits.ts';

const lost = createGame({ rules: modernRules(), seed: 1, record: true });
while (lost.getState().status === 'playing') {
  lost.advance(1000);
  lost.dispatch('hardDrop');
}
const replay = encodeReplay(lost);
const AT_WORST = `${reviewGame(replay).mistakes[0].state.score}`;
const COUNTDOWN_MS = 2000;

const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });
const retryOf = (page) => page.locator('[data-retry]');
const scoreOf = (page) => retryOf(page).locator('[data-stat="score"]');

test('a replay is reviewed and tried by keyboard, and keeps its place', async ({
  page,
  mount,
  wait,
}) => {
  const { root } = await mount({ replay }, { width: 900, height: 600 });
  const box = await root.boundingBox();
  await page.getByRole('slider').press('ArrowRight');
  await buttonOf(page, 'Review').press('Enter');
  await expect(buttonOf(page, 'Try from here')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveCount(0);
  await expectNoViolations(page);

  await buttonOf(page, 'Try from here').press('Enter');
  await expect(retryOf(page)).toBeFocused();
  await expect(scoreOf(page)).toHaveText(AT_WORST);
  expect(await retryOf(page).boundingBox()).toEqual(box);
  await wait(COUNTDOWN_MS);
  await page.keyboard.press('Space');
  await expect(scoreOf(page)).not.toHaveText(AT_WORST);
  await page.keyboard.press('KeyP');
  await expectNoViolations(page);

  await buttonOf(page, 'Back to the review').press('Enter');
  await expect(buttonOf(page, 'Try from here')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(buttonOf(page, 'Review')).toBeFocused();
  await expect(page.getByRole('slider')).toHaveValue('1');
});

test("Esc closes a replay's review, and then the dialog around it", async ({ page, mount }) => {
  await mount({ replay }, { place: 'libraryDialog' });
  await buttonOf(page, 'Open').click();
  await buttonOf(page, 'Review').click();
  await expect(buttonOf(page, 'Try from here')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(buttonOf(page, 'Review')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('one side of a match is reviewed and tried, and the series goes on', async ({
  page,
  mount,
  wait,
}) => {
  const props = { opponent: 'bot', rules: ['modern'], seed: 1, countdown: false };
  const game = await mount({ ...props, autoStart: true, autoFocus: true });
  await page.evaluate(() => {
    for (let piece = 0; piece < 20; piece++) host.games[0].handle.dispatch('hardDrop');
  });
  await wait(1000);
  await buttonOf(page, 'Review').press('Enter');
  await buttonOf(page, 'Try from here').press('Enter');
  await expect(retryOf(page)).toBeFocused();
  await wait(COUNTDOWN_MS);
  while ((await retryOf(page).getAttribute('data-status')) === 'playing') {
    await page.keyboard.press('Space');
    await wait(200);
  }
  await expect(buttonOf(page, 'Try again')).toBeFocused();
  await expectNoViolations(page);

  await buttonOf(page, 'Back to the review').press('Enter');
  await expect(page.locator('.minofall-review:focus-within')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(buttonOf(page, 'Review')).toBeFocused();
  await expect(page.locator('[data-figure="wins"]')).toHaveText('0 – 1');
  await buttonOf(page, 'Next round').press('Enter');
  await game.hasStatus('playing');
});

test('the playback bar keeps its buttons inside a small box', async ({ page, mount }) => {
  const long = createGame({ seed: 1, gravity: false, record: true });
  long.advance(3_600_000);
  for (const [width, height] of [
    [240, 320],
    [360, 640],
    [844, 390],
  ]) {
    await clearGames(page);
    const { root } = await mount(
      { replay: encodeReplay(long), languageName: 'polish' },
      { width, height },
    );
    const frame = await root.boundingBox();
    const button = await buttonOf(page, 'Analiza').boundingBox();
    expect(button.x + button.width).toBeLessThanOrEqual(frame.x + width);
    expect(button.y + button.height).toBeLessThanOrEqual(frame.y + height);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a replay is reviewed from its end, and tried by touch', async ({ page, mount, wait }) => {
    await mount({ replay }, { width: 360, height: 640 });
    await page.getByRole('slider').press('End');
    await buttonOf(page.locator('.minofall-card'), 'Review').tap();
    await buttonOf(page, 'Try from here').tap();
    await expect(scoreOf(page)).toHaveText(AT_WORST);
    expect(await retryOf(page).evaluate(findMisfits)).toEqual([]);
    await wait(COUNTDOWN_MS);
    const [finger] = await fingersOn(page);
    await finger.swipe(await middleOf(retryOf(page).locator('.minofall-well')), 0, 60, 1200);
    await expect(scoreOf(page)).not.toHaveText(AT_WORST);
    await expectNoViolations(page);
    await buttonOf(page, 'Pause').tap();
    await buttonOf(page, 'Back to the review').tap();
    await buttonOf(page, 'Back').tap();
    await expect(buttonOf(page, 'Watch again')).toBeVisible();
  });
});
