import { createGame } from '@minofall/engine';
import { openMatch } from '@minofall/engine/match';
import { encodeReplay } from '@minofall/engine/replay';
import { expect } from '@playwright/test';
import {
  button,
  expectStatus,
  gameOn,
  openFrozen,
  PHONE,
  pick,
  pressKeys,
  readClipboard,
  test,
} from './site.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Starts the game on the page, and drops pieces until it is over. */
async function startAndLose(page, name = 'Start') {
  await button(page, name).click();
  await expectStatus(page, 'playing');
  await page.clock.runFor(2000);
  while ((await gameOn(page).getAttribute('data-status')) === 'playing') {
    await pressKeys(page, 'Space');
    await page.clock.runFor(120);
  }
}

/** Starts the game on the page, and lets it run until it is over. */
async function startAndWait(page) {
  await button(page, 'Start').click();
  await expectStatus(page, 'playing');
  while ((await gameOn(page).getAttribute('data-status')) === 'playing') {
    await page.clock.runFor(5000);
  }
}

/** A link to a race of two seconds, once `finish` has played its game. */
function raceLink(finish) {
  const game = createGame({ seed: 1, limit: { time: 2000 }, record: true });
  finish(game);
  return `#/race?replay=${encodeReplay(game)}`;
}

const score = (page) => gameOn(page).locator('[data-figure="wins"]');

async function copy(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Copied')).toBeVisible();
  return (await readClipboard(page)).split(' ').at(-1);
}

test('a round against the bot gives a replay link that opens and plays', async ({ page }) => {
  await openFrozen(page, '#/');
  await page
    .getByRole('navigation', { name: 'Site' })
    .getByRole('link', { name: 'Versus' })
    .click();
  await startAndLose(page);
  const link = await copy(page, 'Share replay');
  expect(openMatch(link)).toMatchObject({ ok: true, winner: 1 });
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await expect(page.getByText('Winner', { exact: true })).toBeVisible();
});

test('the bot’s level outlasts another game and a reload', async ({ page }) => {
  await openFrozen(page, '#/versus');
  const level = page.getByRole('slider', { name: 'Bot' });
  await level.press('ArrowRight');
  await pick(page, 'Game', 'Classic');
  await expect(level).toHaveAttribute('aria-valuetext', 'Skilled');
  await page.reload();
  await expect(level).toHaveAttribute('aria-valuetext', 'Skilled');
});

test('the menu leads to a match against three bots', async ({ page }) => {
  await openFrozen(page, '#/versus');
  await pick(page, 'Opponent', '3 bots');
  await expect(gameOn(page).locator('.minofall-well')).toHaveCount(4);
});

test('the series and its settings wait while a round is watched', async ({ page }) => {
  await openFrozen(page, '#/versus');
  await page.getByRole('slider', { name: 'First to' }).press('ArrowRight');
  await startAndLose(page);
  const link = (name) => page.getByRole('link', { name });
  for (const goBack of [() => page.goBack(), () => link('Back to the match').click()]) {
    await link('Watch').click();
    await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
    await expect(link('Back to the match')).toBeFocused();
    await goBack();
    await expect(score(page)).toHaveText('0 – 1');
    await expect(page.locator('[data-minofall]:focus-within')).toBeVisible();
  }
  await startAndLose(page, 'Next round');
  await expect(page.getByRole('img', { name: '2 of 3 wins' })).toBeAttached();
});

test('a link, Back and a reload ask before they drop a series', async ({ page }) => {
  const questions = [];
  let answer = 'dismiss';
  page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog[answer]());
  const link = (name) => page.getByRole('link', { name, exact: true }).first();
  await openFrozen(page, '#/');
  await link('Versus').click();
  await startAndLose(page);
  const ways = [
    () => page.evaluate(() => history.back()),
    () => pick(page, 'Opponent', 'Two players'),
    () => pick(page, 'Site menu', 'Scores'),
    () => page.evaluate(() => location.reload()),
  ];
  for (const [index, leave] of ways.entries()) {
    await leave();
    await expect.poll(() => questions.length).toBe(index + 1);
    await expect(page).toHaveURL(/#\/versus$/);
    await expect(score(page)).toHaveText('0 – 1');
  }
  answer = 'accept';
  await pick(page, 'Opponent', 'Two players');
  await expectStatus(page, 'ready');

  // A series that the player has left through the game's own question needs no second one.
  await startAndLose(page);
  await button(page, 'Menu').click();
  await button(page, 'Leave').click();
  await pick(page, 'Site menu', 'Scores');
  await expect(page).toHaveURL(/#\/scores$/);
  expect(questions).toEqual(['confirm', 'confirm', 'confirm', 'beforeunload', 'confirm']);
});

for (const path of ['play/classic/40-rows', 'play/modern/2-minutes']) {
  test(`${path} offers a game that was lost to watch, and not to race`, async ({ page }) => {
    await openFrozen(page, `#/${path}`);
    await startAndLose(page);
    await expect(page.getByRole('link', { name: 'Watch' })).toBeVisible();
    await expect(button(page, 'Challenge a friend')).toBeHidden();
  });
}

test('a link to an unfinished race says why it is none, and leads to its replay', async ({
  page,
}) => {
  await openFrozen(
    page,
    raceLink((game) => game.end()),
  );
  await expect(gameOn(page).getByRole('alert')).toContainText('nothing to race');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
});

test("the bot's challenge is marked in the race, and a lost race is no challenge", async ({
  page,
}) => {
  await openFrozen(page, '#/play/modern/dig?seed=1');
  await page.getByRole('radio', { name: 'Auto' }).check();
  await startAndWait(page);
  const link = await copy(page, 'Challenge a friend');

  await page.goto(link);
  await expect(page.getByText('Rival: Played by the bot')).toBeVisible();
  await startAndLose(page);
  await expect(gameOn(page).locator('.minofall-title')).toHaveText('You lose');
  await expect(page.getByText('Rival: Played by the bot')).toBeVisible();
  await expect(button(page, 'Share replay')).toBeVisible();
  await expect(button(page, 'Challenge back')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a finished race has its answer in sight above the result', async ({ page }) => {
    await openFrozen(
      page,
      raceLink((game) => game.advance(2000)),
    );
    await startAndWait(page);
    await expect(page.getByRole('columnheader', { name: 'Rival' })).toBeVisible();
    for (const part of [button(page, 'Challenge back'), page.locator('[data-minofall]')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
});
