import { modernRules } from '@minofall/engine';
import { reviewGame } from '@minofall/engine/coach';
import { expect } from '@playwright/test';
import { violationsOf } from '../axe.ts';
import { button, openFrozen, test } from './site.ts';
import { twinOf } from './twin.ts';

const LESSON_TITLES = {
  hole: 'Leave no holes',
  well: 'An open well',
  clear: 'Full rows',
  height: 'Low and flat',
};

const watchLink = (page) => page.getByRole('link', { name: 'Watch' });

/** Follows the link of the worst mistake of the game at this address, in the review on show. */
async function expectLesson(page, replayHref) {
  const replay = new URLSearchParams(replayHref.split('?')[1]).get('replay');
  const title = LESSON_TITLES[reviewGame(replay).mistakes[0].reason.type];
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: `Lesson: ${title}` }).click();
  const lesson = await opened;
  await expect(lesson.getByRole('heading', { level: 1 })).toContainText(title);
  await lesson.close();
  await expect(button(page, 'Try from here')).toBeVisible();
}

test('the worst mistake of a game and of its replay leads to its lesson, and a try keeps the keys', async ({
  page,
}) => {
  await openFrozen(page, '#/play/modern?seed=7&start');
  await twinOf(page, { rules: modernRules({ halfTurn: true }), seed: 7 }).lose();
  await page.clock.resume();
  await expect(watchLink(page)).toHaveAttribute('href');
  const href = await watchLink(page).getAttribute('href');
  await button(page, 'Review').click();
  await expectLesson(page, href);
  expect(await violationsOf(page)).toEqual([]);

  await button(page, 'Back').click();
  await watchLink(page).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Replay');
  await button(page, 'Review').click();
  await expectLesson(page, href);

  // A click on the bar gives the keys back to the try.
  await button(page, 'Try from here').click();
  await expect(page.locator('[data-retry]')).toBeFocused();
  await page.getByRole('heading', { level: 1 }).click();
  await expect(page.locator('[data-retry]:focus-within')).toBeVisible();
});
