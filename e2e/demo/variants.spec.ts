import { createGame } from '@minofall/engine';
import { openMatch } from '@minofall/engine/match';
import { encodeReplay, openReplay } from '@minofall/engine/replay';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { expect } from '@playwright/test';
import { RELEASE_ONLY } from '../matrix.ts';
import { button, expectStatus, openFrozen, passCountdown, pick, pressKeys, test } from './site.ts';
import { twinOf } from './twin.ts';

const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
const choices = (page, name) => page.locator(`.picker nav[aria-label=${name}] b`);
const player = (page) => page.getByRole('group', { name: 'Replay', exact: true });

async function endGame(page) {
  await button(page, 'Pause').click();
  await button(page, 'End game').click();
  await expectStatus(page, 'over');
}

/** Follows a finished game to its table, and then to the end of its replay. */
async function expectScoreAndReplay(page, twin, tableName) {
  const { score } = twin.state();
  expect(score).toBeGreaterThan(0);
  await twin.expectSameScore();
  const replay = await link(page, 'Watch').getAttribute('href');

  await pick(page, 'Site menu', 'Scores');
  const table = page.getByRole('table', { name: tableName, exact: true });
  await expect(table.getByRole('cell').nth(2)).toHaveText(score.toLocaleString('en'));
  await expect(page.getByRole('table')).toHaveCount(1);

  await page.goto('about:blank');
  await page.goto(replay);
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await twin.expectSameScore(player(page));
  return replay;
}

/** The replay of two minutes in which nobody plays, at a pace that leaves the board room. */
function idleRace(rules) {
  const game = createGame({ rules, seed: 1, pace: 0.25, limit: { time: 120_000 }, record: true });
  game.advance(120_000);
  return encodeReplay(game);
}

test(
  'Retro is played with no hard drop and its own handling, ranked and watched',
  RELEASE_ONLY,
  async ({ page }) => {
    const rules = retroRules();
    await openFrozen(page, '#/play/retro?seed=3&start=true');
    await expectStatus(page, 'playing');
    await pressKeys(page, 'Space');
    const twin = twinOf(page, { rules, seed: 3 });
    await twin.clearRow();
    await twin.lose();
    const replay = await expectScoreAndReplay(page, twin, 'Retro');
    expect(openReplay(replay, { rules }).player.settings.repeat).toMatchObject(rules.repeat);
  },
);

test('Spiteful has one table even for a player in slow mode, and is watched', async ({ page }) => {
  await openFrozen(page, '#/lab');
  await page.evaluate(() =>
    localStorage.setItem('minofall.settings', JSON.stringify({ version: 1, pace: 0.5 })),
  );
  await page.goto('#/play/spiteful?seed=1&start=true');
  await expectStatus(page, 'playing');
  const twin = twinOf(page, { rules: spitefulRules(), seed: 1 });
  await twin.clearRow();
  await twin.lose();
  await expectScoreAndReplay(page, twin, 'Spiteful');
});

test(
  'Zen outlives a full board, and is ended, ranked and watched',
  RELEASE_ONLY,
  async ({ page }) => {
    await openFrozen(page, '#/play/zen?seed=11&start=true');
    await expectStatus(page, 'playing');
    const twin = twinOf(page, { rules: zenRules({ halfTurn: true }), seed: 11 });
    do await twin.place(['rotate180', 'hardDrop']);
    while (twin.state().board.flat().some(Boolean));
    await twin.clearRow();
    await endGame(page);
    await expectScoreAndReplay(page, twin, 'Zen');
  },
);

test('Help tells what is different in each variant', async ({ page }) => {
  for (const [game, tip] of Object.entries({
    retro: 'There is no hard drop',
    spiteful: 'qntm’s HATETRIS',
    zen: 'It never ends by itself',
  })) {
    await page.goto(`#/play/${game}`);
    await button(page, 'Help').click();
    await expect(page.getByRole('listitem').filter({ hasText: tip })).toBeVisible();
  }
});

test('keys 5 to 7 start the variants', async ({ page }) => {
  await openFrozen(page, '#/');
  for (const [key, title] of Object.entries({
    Digit5: 'Retro',
    Digit6: 'Spiteful',
    Digit7: 'Zen',
  })) {
    await expect(page.getByRole('navigation', { name: 'Start a variant' })).toBeVisible();
    await pressKeys(page, key);
    await expect(page).toHaveTitle(`${title} · Minofall`);
    await expectStatus(page, 'playing');
    await page.goBack();
  }
});

test('each game offers the modes that suit it, and keeps the mode where it can', async ({
  page,
}) => {
  await openFrozen(page, '#/play/retro/2-minutes');
  await expect(choices(page, 'Mode')).toHaveText(['Endless', '40 rows', '2 minutes', 'Dig']);
  await pick(page, 'Game', 'Zen');
  await expect(page).toHaveURL(/#\/play\/zen\/2-minutes$/);
  await expect(choices(page, 'Mode')).toHaveText(['Endless', '2 minutes']);
  await button(page, 'Help').click();
  await expect(page.getByText('The modern game at its slowest')).toBeVisible();
  await expect(page.getByText('It never ends by itself')).toHaveCount(0);
  await pick(page, 'Game', 'Spiteful');
  await expect(page).toHaveURL(/#\/play\/spiteful$/);
  await expect(choices(page, 'Mode')).toHaveCount(0);
});

for (const rules of [retroRules({ level: 1 }), zenRules({ halfTurn: true })]) {
  test(`a challenge in ${rules.id} is raced by its rules`, async ({ page }) => {
    await openFrozen(page, `#/race?replay=${idleRace(rules)}`);
    await button(page, 'Start').click();
    await passCountdown(page);
    await endGame(page);
    const { settings } = openReplay(await link(page, 'Watch').getAttribute('href'), {
      rules,
    }).player;
    expect(settings.rules).toBe(rules);
    expect(settings.repeat).toMatchObject(rules.repeat ?? { softDrop: 33 });
  });
}

test('the reader of replays comes on demand, and a race says if it does not', async ({
  browser,
  baseURL,
}) => {
  // The usual page would fail the test for the request that is refused.
  const page = await browser.newPage({ baseURL });
  await page.route('**/replay-rules-*.js', (route) => route.abort());
  await page.goto(`#/race?replay=${idleRace(zenRules())}`);
  await expect(page.getByRole('alert')).toContainText('The race could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Start')).toBeVisible();
  await page.close();
});

test('a match of Zen ends after two minutes, and is watched; Spiteful has none', async ({
  page,
}) => {
  await openFrozen(page, '#/versus?game=zen&opponent=human');
  await expect(choices(page, 'Game')).toHaveText([
    'Classic',
    'Console',
    'Quatris',
    'Modern',
    'Retro',
    'Zen',
  ]);
  await button(page, 'Start').click();
  await passCountdown(page);
  await page.clock.runFor(121_000);
  await expectStatus(page, 'over');
  await link(page, 'Watch').click();
  await expect(player(page)).toContainText('2:00');
  expect(openMatch(page.url(), { rules: zenRules() })).toMatchObject({ ok: true });
});
