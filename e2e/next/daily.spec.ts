import { expect } from '@playwright/test';
import { setClock, test, visit } from './fixtures.ts';

const gameOn = (page) => page.locator('[data-minofall]');
const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const podium = (page) => page.getByRole('list', { name: 'Today’s best' });
const listOf = async (request, day) => (await request.get(`/api/scores?day=${day}`)).json();

async function start(page) {
  await visit(page, '/daily');
  await page.getByRole('button', { name: 'Start' }).click();
  await waitForPlay(page);
}

async function waitForPlay(page) {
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

test('the blocks bear the logo, and there is no bot', async ({ page }) => {
  await start(page);
  await expect(page.getByText('pauses and sending take 90 seconds')).toBeVisible();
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

  // The score is in before there is a name, so the player may think about one for an hour.
  await expect(page.getByText('Your score is in.')).toBeVisible();
  await setClock(request, `${day}T13:00Z`);
  // Each of these letters, and the space, is also a key of the game.
  await sendName(page, 'Mc Pix');
  await expect(page.getByText('Your name is saved.')).toBeVisible();
  await expect
    .poll(() => listOf(request, day))
    .toMatchObject([{ name: 'Mc Pix', score: Number.parseInt(text, 10) }]);
  await expect(podium(page).getByRole('listitem')).toHaveText([/Mc Pix/]);
  await expect(page.locator('[data-minofall]:focus-within')).toBeVisible();

  const seedOf = page.waitForResponse('/api/seeds');
  await page.getByRole('button', { name: 'Play again' }).click();
  await waitForPlay(page);
  await expect(gameOn(page)).toBeFocused();
  const sent = page.waitForRequest((each) => !!each.postData());
  await playToResult(page);
  expect((await sent).postDataJSON().seed).toBe(await (await seedOf).json());
  await expect(page.getByText('Your score is in.')).toBeVisible();
  await expect(podium(page).getByRole('listitem')).toHaveText([/Mc Pix/]);
  expect(await listOf(request, day)).toMatchObject([{ name: 'Mc Pix' }]);
});

test('no game starts without a seed from the server', async ({ page }) => {
  await page.route('/api/seeds', (route) => route.fulfill({ status: 503 }));
  await visit(page, '/daily');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByText('The game could not be started.')).toBeVisible();
  await expect(gameOn(page)).not.toHaveAttribute('data-status', 'playing');

  await page.unroute('/api/seeds');
  await page.getByRole('button', { name: 'Try again' }).click();
  await waitForPlay(page);
});

test('a score and a name that fail are shown, and sent again', async ({ page, request, day }) => {
  await start(page);
  await page.route('/api/*', (route) => route.fulfill({ status: 503 }));
  await playToResult(page);
  await expect(page.getByText('Today’s best could not be loaded.')).toBeVisible();
  await expect(page.getByText('Your score has not got through yet.')).toBeVisible();
  await sendName(page, 'Ada');
  await expect(page.getByText('Your name did not get through.')).toBeVisible();
  expect(await listOf(request, day)).toEqual([]);

  // The game also tries again by itself, which could take the button away before a click.
  await page.getByRole('button', { name: 'Send again' }).focus();
  await page.unroute('/api/*');
  await page.keyboard.press('Enter', { delay: 80 });
  await expect(page.getByText('Your score is in.')).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(podium(page).getByRole('listitem')).toHaveText([/Ada/]);
  expect(await listOf(request, day)).toMatchObject([{ name: 'Ada' }]);
});

test('a score that was not sent outlives the page', async ({ page, request, day }) => {
  await page.route('/api/scores', (route) => route.abort());
  await start(page);
  await playToResult(page);
  await sendName(page, 'Ada');
  await expect(page.getByText('Your name is saved.')).toBeVisible();
  await expect(page.getByText('Your score has not got through yet.')).toBeVisible();

  await page.goto('/');
  await page.unroute('/api/scores');
  await page.getByRole('link', { name: 'Play today’s game' }).click();
  await expect.poll(() => listOf(request, day)).toMatchObject([{ name: 'Ada' }]);
});

test('a game with a long pause says why it does not count', async ({ page, request, day }) => {
  await start(page);
  await setClock(request, `${day}T12:02Z`);
  await playToResult(page);
  await expect(page.getByText('This game came in too late.')).toBeVisible();
  await expect(podium(page).getByRole('listitem')).toHaveCount(0);
  expect(await listOf(request, day)).toEqual([]);
});
