import { expect } from '@playwright/test';
import { violationsOf } from '../axe.ts';
import { button, expectStatus, gameOn, openFrozen, PHONE, pressKeys, test } from './site.ts';

test.use(PHONE);

const LONG_NAME = 'Maximiliana Wolf';
const ROW = { name: LONG_NAME, score: 1, lines: 40, level: 1, date: '2029-12-01T12:00:00Z' };
const TABLES = {
  ['classic board=[] ghost=false goal={"lines":40} gravity=true height=20 hold=false lockDelay=0 ' +
    'pace=1 pieces="hard" preview=1 queue=[] randomizer="uniform" risingSpeed=true width=10']: [
    { ...ROW, time: 62_350 },
  ],
  'modern board=[] gravity=true halfTurn=true pace=1 queue=[]': [{ ...ROW, score: 128_400 }],
  'modern board=[] gravity=true pace=0.5 queue=[]': [ROW],
  'quatris board=[] gravity=false pace=1 queue=[]': [ROW],
};

async function openScores(page, hash, settings = {}) {
  await openFrozen(page, hash);
  await page.evaluate((items) => Object.assign(localStorage, items), {
    'minofall.scores': JSON.stringify({ version: 1, tables: TABLES }),
    'minofall.settings': JSON.stringify({ version: 1, ...settings }),
  });
  await page.reload();
}

const follow = (page, name) =>
  page.getByRole('link', { name: `Play ${name}`, exact: true }).click();

test('with no scores, the page leads to a game', async ({ page }) => {
  await openFrozen(page, '#/scores');
  await page.getByRole('link', { name: 'Play now' }).click();
  await expectStatus(page, 'playing');
});

test('only tables with scores are listed, with their marks and whole names', async ({ page }) => {
  await openScores(page, '#/scores');
  await expect(page.getByRole('table')).toHaveCount(4);
  await expect(page.getByRole('mark')).toHaveText(['Slow mode', 'Step mode']);
  const names = page.getByRole('cell', { name: LONG_NAME });
  const cut = await names.evaluateAll((cells) =>
    cells.map((it) => it.scrollWidth - it.clientWidth),
  );
  expect(cut).toEqual([0, 0, 0, 0]);
  await page.clock.resume();
  expect(await violationsOf(page)).toEqual([]);
});

test('a table’s link opens its game, whatever was chosen there before', async ({ page }) => {
  await openScores(page, '#/scores/40-rows');
  await expect(page.getByRole('cell').last()).toHaveText('1:02.350');
  for (let visit = 0; visit < 2; visit++) {
    await follow(page, 'Classic: 40 rows, hard pieces, rising speed');
    await expect(gameOn(page).getByRole('radio', { name: 'Hard' })).toBeChecked();
    await expect(gameOn(page).getByRole('checkbox', { name: /rising/i })).toBeChecked();
    await gameOn(page).getByRole('radio', { name: 'Easy' }).check();
    await page.goBack();
  }
});

for (const name of ['Modern', 'Modern, no half turn, Slow mode', 'Quatris, Step mode']) {
  test(`a game from "${name}" is ranked there, even for a player in slow mode`, async ({
    page,
  }) => {
    await openScores(page, '#/scores', { pace: 0.5 });
    await follow(page, name);
    await button(page, 'Start').click();
    await expectStatus(page, 'playing');
    await page.clock.runFor(200);
    await pressKeys(page, 'Space');
    await button(page, 'Pause').click();
    await button(page, 'End game').click();
    await expectStatus(page, 'over');
    await page.goBack();
    await expect(page.getByRole('table', { name, exact: true }).getByRole('row')).toHaveCount(3);
  });
}
