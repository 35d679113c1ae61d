import { createGame } from '@minofall/engine';
import { encodeReplay, openReplay } from '@minofall/engine/replay';
import { expect } from '@playwright/test';
import { violationsOf } from '../axe.ts';
import {
  button,
  expectStatus,
  gameOn,
  openFrozen,
  PHONE,
  passCountdown,
  pressKeys,
  readClipboard,
  test,
} from './site.ts';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

/** The isolates that keep a name's direction to itself. */
const named = (name) => `\u2068${name}\u2069`;

function shortRace() {
  const game = createGame({ seed: 1, limit: { time: 2000 }, record: true });
  game.advance(2000);
  return encodeReplay(game);
}

/** Drops one piece, and waits out the time limit. */
async function play(page, ms) {
  await button(page, 'Start').click();
  await passCountdown(page);
  await pressKeys(page, 'Space');
  await page.clock.runFor(ms);
  await expectStatus(page, 'over');
  await page.clock.runFor(1000);
}

/** Gives the page a share sheet, which the player closes the first time. */
function addShareSheet() {
  window.shared = [];
  navigator.share = async (message) => {
    if (window.shared.push(message) === 1) throw new DOMException('', 'AbortError');
  };
}

test('a challenge carries the name typed on the card, and is answered', async ({ page }) => {
  await openFrozen(page, '#/play/modern/2-minutes?pace=0.25&seed=1');
  await play(page, 120_000);
  const challenge = button(page, 'Challenge a friend');
  await page.getByRole('textbox').fill('Ana & Bo');
  for (const part of [challenge, page.getByRole('textbox'), page.getByRole('row').last()])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const box = await challenge.boundingBox();
  await challenge.click();
  await expect(challenge).toContainText('Copied');
  expect(await challenge.boundingBox()).toEqual(box);
  const [text, link] = (await readClipboard(page)).split(/ (?=http)/);
  const { score } = openReplay(link);
  expect(text).toBe(
    `${score} points in Minofall (Modern), in slow mode. Race me on the same pieces!`,
  );

  await page.goto(`${link.replace('&', '&amp;')}).`);
  await expect(gameOn(page).locator('.minofall-title')).toContainText(
    `${named('Ana & Bo')} challenges you`,
  );
  await expect(gameOn(page).locator('.minofall-headline')).toContainText(`${score}`);
  await play(page, 120_000);
  await expect(page.getByRole('columnheader', { name: 'Ana & Bo' })).toBeVisible();
  await button(page, 'Challenge back').click();
  await expect(button(page, 'Challenge back')).toContainText('Copied');
  expect(await readClipboard(page)).toContain('#/race?from=Ana+%26+Bo&replay=MFR2-');
});

test('the share sheet is used where there is one, and closing it does nothing', async ({
  page,
}) => {
  await page.addInitScript(addShareSheet);
  await openFrozen(page, `#/race?replay=${shortRace()}`);
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await expect(gameOn(page).locator('.minofall-title')).toContainText('A friend challenges you');
  await play(page, 2000);
  await button(page, 'Challenge back').click();
  await button(page, 'Challenge back').click();
  const message = {
    text: expect.stringContaining('Race me'),
    url: expect.stringContaining('#/race?replay=MFR2-'),
  };
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([message, message]);
  expect(await readClipboard(page)).toBe('untouched');
  await expect(gameOn(page)).not.toContainText(/Copied|refused/);
});

test('a friend with no score names their answer, and is not asked afresh', async ({ page }) => {
  const field = page.getByRole('textbox', { name: 'Your name' });
  await openFrozen(page, `#/race?replay=${shortRace()}`);
  await play(page, 2000);
  await field.pressSequentially('Mr Bo');
  await button(page, 'Challenge back').click();
  await expect(button(page, 'Challenge back')).toContainText('Copied');
  expect(await readClipboard(page)).toContain('#/race?from=Mr+Bo&replay=MFR2-');
  await page.reload();
  await play(page, 2000);
  await expect(field).toHaveValue('Mr Bo');
});

test('a name stays text, and inside the card', async ({ page }) => {
  await page.clock.install();
  for (const [from, shown] of [
    ['\u202e<img src=x>\n{{a}}', '<img src=x> {{a}'],
    ['W'.repeat(500), 'W'.repeat(16)],
  ]) {
    await page.goto(`#/race?${new URLSearchParams({ from, replay: shortRace() })}`);
    const card = gameOn(page).locator('[data-screen=start]');
    await expect(card.locator('.minofall-title')).toContainText(`${named(shown)} challenges you`);
    expect(await card.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  expect(await violationsOf(page)).toEqual([]);
});

test('a link with no race leads to one', async ({ page }) => {
  await page.goto('#/race?from=Ana');
  await expect(page.getByRole('alert')).toContainText('The link from Ana is cut off');
  await page.goto('#/race');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('link', { name: 'Clear 40 rows' }).click();
  await expect(page).toHaveURL(/#\/play\/modern\/40-rows$/);
});
