// Plays one game in Firefox. It is not part of `npm test`: run it with `npm run test:firefox`.
import assert from 'node:assert/strict';
import { mkdir } from 'node:fs/promises';
import { test } from 'node:test';
import { createGame } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { launch } from 'puppeteer-core';
import { build, preview } from 'vite';
import { findOnPath } from '../../scripts/chromium.ts';

const HOST = { root: 'e2e/component/host' };
const GAME = { seed: 7, gravity: false };
const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  rotateCw: 'x',
  rotateCcw: 'z',
  hardDrop: ' ',
};

test('a game is played to the end in Firefox, and its score is kept', async (t) => {
  const executablePath = findOnPath(['firefox-esr', 'firefox']);
  assert.ok(executablePath, 'Install Firefox (on Debian: apt-get install firefox-esr).');
  await build(HOST);
  const server = await preview(HOST);
  t.after(() => server.close());
  const browser = await launch({ browser: 'firefox', executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.setViewport({ width: 640, height: 680 });
  await page.goto(server.resolvedUrls.local[0]);
  await page.evaluate((props) => host.mount(props), { ...GAME, autoFocus: true });
  await page.keyboard.press('Enter');
  await page.waitForSelector('.minofall-toolbar button');

  // The same game in Node says which keys to press, and what they should bring about.
  const twin = createGame(GAME);
  async function play(actions) {
    // A drop key is dead for the first 100 ms of a piece.
    const since = await page.evaluate(() => host.games[0].game.getTime());
    await page.waitForFunction((time) => host.games[0].game.getTime() > time, {}, since + 110);
    for (const action of actions) {
      twin.dispatch(action);
      await page.keyboard.press(KEYS[action]);
    }
  }
  const bot = createBot();
  while (twin.getState().lines < 6) await play(bot.plan(twin).actions);
  await mkdir('test-results', { recursive: true });
  await page.screenshot({ path: 'test-results/firefox.png' });
  const well = await (await page.$('.minofall-well')).boundingBox();
  assert.ok(well.height > 500 && well.height < 560, `The well is ${well.height} px high.`);
  while (twin.getState().status === 'playing') await play(['hardDrop']);

  await page.waitForSelector('[data-screen=name] input:focus');
  await page.keyboard.type('Fox\n');
  const cells = await page.$$eval('tr[aria-current] td', (row) =>
    row.map((cell) => cell.textContent),
  );
  const { score, lines } = twin.getState();
  assert.deepEqual(cells.slice(0, 4), ['1', 'Fox', `${score}`, `${lines}`]);
  assert.deepEqual([await page.evaluate(() => scrollY), errors], [0, []]);
});
