import { expect } from '@playwright/test';
import { setClock, test, visit } from './fixtures.ts';

const gameOn = (page) => page.locator('[data-minofall]');
const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const podium = (page) => page.getByRole('list', { name: 'Today’s best' });
const listOf = async (request, day) => (await request.get(`/api/scores?day=${day}`)).json();

async function start(page) {
  await visit(page, '/daily');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(gameOn(page)).toHaveAttribute('data-status', 'playing');
  await expect(gameOn(page)).not.toHaveAttribute('data-countdown');
}

/** Drops every piece where it enters, no faster than the server believes of a person. */
async function playToResult(page) {
  while ((await gameOn(page).getAttribute('data-status')) === 'playing') {
    await page.keyboard.press('Space', { delay: 100 });
  }
  await expect(nameField(page)).toBeFocused();
}

async function sendName(page, name) {
  await nameField(page).click();
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

test('the blocks bear the logo, and there is no bot', async ({ page, day }) => {
  await start(page);
  await expect(page.locator('time')).toHaveText(day);
  await expect(page.locator('.minofall-falling ellipse')).toHaveCount(4);
  await page.keyboard.press('KeyB');
  await page.keyboard.press('Space');
  await expect(gameOn(page).locator('[data-stat=score]')).toHaveText(/[1-9]/);
  await expect(gameOn(page)).toHaveAttribute('data-mode', 'manual');
  await expect(page.locator('[data-command=toggleMode]')).toHaveCount(0);
});

test('a game is played to its own result screen, and the server lists it', async ({
  page,
  request,
  day,
}) => {
  await start(page);
  await playToResult(page);
  const points = page.locator('[data-screen]').getByText(/^\d+ points$/);
  const text = await points.textContent();

  await points.click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString().trim())).toBe(text);
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect(gameOn(page)).toHaveAttribute('data-status', 'over');

  // Each of these letters, and the space, is also a key of the game.
  await sendName(page, 'Mc Pix');
  await expect(page.getByText('You are number 1 today.')).toBeVisible();
  await expect
    .poll(() => listOf(request, day))
    .toMatchObject([{ name: 'Mc Pix', score: Number.parseInt(text, 10) }]);
  await expect(podium(page).getByRole('listitem')).toHaveText([/Mc Pix/]);
  await expect(page.locator('[data-minofall]:focus-within')).toBeVisible();

  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(gameOn(page)).toHaveAttribute('data-status', 'playing');
  await expect(gameOn(page)).toBeFocused();
});

test('a failed send is shown, and sent again', async ({ page, request, day }) => {
  await page.route('/api/scores*', (route) => route.fulfill({ status: 503 }));
  await start(page);
  await playToResult(page);
  await expect(page.getByText('Today’s best could not be loaded.')).toBeVisible();
  await sendName(page, 'Ada');
  await expect(page.getByText('Your score did not get through.')).toBeVisible();
  expect(await listOf(request, day)).toEqual([]);

  await page.unroute('/api/scores*');
  await page.getByRole('button', { name: 'Send again' }).click();
  await expect(podium(page).getByRole('listitem')).toHaveText([/Ada/]);
  await expect.poll(() => listOf(request, day)).toMatchObject([{ name: 'Ada' }]);
  await expect(page.getByText('Your score did not get through.')).toBeHidden();
});

test('a score that was not sent outlives the page', async ({ page, request, day }) => {
  await page.route('/api/scores', (route) => route.abort());
  await start(page);
  await playToResult(page);
  await sendName(page, 'Ada');
  await expect(page.getByText('Your score did not get through.')).toBeVisible();

  await page.goto('/');
  await page.unroute('/api/scores');
  await page.getByRole('link', { name: 'Play today’s game' }).click();
  await expect.poll(() => listOf(request, day)).toMatchObject([{ name: 'Ada' }]);
});

test('a page that was left open overnight says why its game does not count', async ({
  page,
  request,
  day,
}) => {
  await start(page);
  await playToResult(page);
  const tomorrow = new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
  await setClock(request, `${tomorrow}T08:00Z`);
  await sendName(page, 'Ada');
  await expect(page.getByText('That is not today’s challenge.')).toBeVisible();
  await expect(podium(page).getByRole('listitem')).toHaveCount(0);

  await page.reload();
  await expect(page.locator('time')).toHaveText(tomorrow);
});
