// The games that are played in each browser other than Chromium.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { createGame, modernRules } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { build, type PreviewServer, preview } from 'vite';
import { bundleElement } from '../../scripts/build-code.ts';
import { fromRoot } from '../../scripts/paths.ts';
import { sourceAliases } from '../../scripts/source-aliases.ts';
import { blocksIn } from '../package/printed.ts';
import { type Browser, until } from './browser.ts';

/** While this is set, the server fails every request for the settings screen. */
let isDown = false;

const outage = {
  name: 'outage',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) =>
      isDown && request.url.includes('SettingsScreen') ? response.writeHead(503).end() : next(),
    );
  },
};

const SITE = {
  plugins: [outage],
  root: fromRoot('e2e/browsers/page'),
  logLevel: 'error',
  resolve: { alias: sourceAliases },
  // Leaves modern CSS as it is, as the packages' own build does.
  build: { target: 'esnext', cssTarget: 'esnext' },
  preview: { host: '127.0.0.1', port: 0 },
};
const GAME = { seed: 7, gravity: false };
const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  rotateCw: 'x',
  rotateCcw: 'z',
  hardDrop: ' ',
  hold: 'c',
};

let server: PreviewServer;
let browser: Browser;

const count = (selector) =>
  browser.evaluate((selector) => document.querySelectorAll(selector).length, selector);

const waitFor = (selector) => until(selector, () => count(selector));

const textsOf = (selector) =>
  browser.evaluate(
    (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent),
    selector,
  );

async function type(text) {
  for (const key of text) await browser.press(key);
}

/** `twin` is the same game in Node. It says which keys to press, and what they should bring about. */
async function play(twin, actions) {
  // A drop key is dead for the first 100 ms of a piece.
  const time = () => browser.evaluate(() => game.getTime());
  const since = await time();
  await until('time to pass', async () => (await time()) > since + 110);
  for (const action of actions) {
    twin.dispatch(action);
    await browser.press(KEYS[action]);
  }
}

async function clearRows(twin, rows) {
  const bot = createBot();
  while (twin.getState().lines < rows) await play(twin, bot.plan(twin).actions);
}

async function lose(twin) {
  while (twin.getState().status === 'playing') await play(twin, ['hardDrop']);
}

async function expectUndisturbedPage() {
  assert.deepEqual(await browser.evaluate(() => [scrollY, errors]), [0, []]);
}

/** Declares the tests. `launch` promises a `Browser`. */
export function playIn(name, launch) {
  const photograph = (what) =>
    browser.screenshot(fromRoot('test-results', `${name.toLowerCase()}-${what}.png`));

  before(async () => {
    await mkdir(fromRoot('test-results'), { recursive: true });
    await build(SITE);
    server = await preview(SITE);
    browser = await launch();
  });

  after(() => Promise.all([browser?.close(), server?.close()]));

  test(`a game is played to the end in ${name}, and its score is kept`, async () => {
    await browser.goto(server.resolvedUrls.local[0]);
    await waitFor('[data-minofall]:focus-within');
    await photograph('start');
    await browser.press('Enter');
    await waitFor('[data-status=playing]');
    const twin = createGame(GAME);
    await clearRows(twin, 6);
    await photograph('play');
    const height = await browser.evaluate(
      () => document.querySelector('.minofall-well').getBoundingClientRect().height,
    );
    assert.ok(height > 500 && height < 560, `The well is ${height} px high.`);

    await lose(twin);
    await waitFor('[data-screen=name] input:focus');
    await type('fox');
    await browser.press('Enter');
    await waitFor('tr[aria-current]');
    await photograph('result');
    const { score, lines } = twin.getState();
    const cells = await textsOf('tr[aria-current] td');
    assert.deepEqual(cells.slice(0, 4), ['1', 'fox', `${score}`, `${lines}`]);
    await expectUndisturbedPage();
  });

  test(`the README's two lines of HTML play a game to its result in ${name}`, async () => {
    const folder = join(SITE.root, 'dist/element');
    await bundleElement(folder);
    await writeFile(join(folder, 'index.html'), blocksIn('README.md', 'html')[0]);
    await browser.goto(`${server.resolvedUrls.local[0]}element/`);
    const has = (selector) =>
      browser.evaluate(
        (selector) => !!document.querySelector('minofall-game').shadowRoot?.querySelector(selector),
        selector,
      );
    await until('the start screen', () => has('[data-screen=start]'));
    await browser.press('Tab');
    await until('focus', () => has('[data-minofall]:focus'));
    await browser.press('Enter');
    await until('the game', () => has('[data-status=playing]'));
    await until('the result', async () => {
      await browser.press(' ');
      return has('[data-screen=name] input:focus');
    });
    await type('fox');
    await browser.press('Enter');
    await until('the named score', () => has('[data-screen=result] .minofall-primary:focus'));
    await until('the result to fade in', () =>
      browser.evaluate(() =>
        document
          .querySelector('minofall-game')
          .shadowRoot.querySelector('[data-screen=result]')
          .parentElement.getAnimations({ subtree: true })
          .every(({ playState }) => playState === 'finished'),
      ),
    );
    await photograph('element');
    const { status, score } = await browser.evaluate(() => {
      const { status, score } = document.querySelector('minofall-game').getState();
      return { status, score };
    });
    assert.equal(status, 'over');
    assert.ok(score > 0);
  });

  test(`a failed download can be got over in ${name}, with the game kept`, async () => {
    const clickLabelled = async (label) => {
      await until(label, async () => (await textsOf('button')).includes(label));
      const index = (await textsOf('.minofall-card > button')).indexOf(label) + 1;
      await browser.click(`.minofall-card > button:nth-of-type(${index})`);
    };
    const openSettings = () =>
      browser.evaluate(() => {
        [...document.querySelectorAll('button')]
          .find((one) => one.textContent === 'Settings')
          .click();
      });
    await browser.goto(server.resolvedUrls.local[0]);
    await waitFor('[data-minofall]:focus-within');
    await browser.press('Enter');
    await waitFor('[data-status=playing]');
    const twin = createGame(GAME);
    await clearRows(twin, 1);
    await browser.press('p');
    await waitFor('[data-screen=pause]');

    isDown = true;
    await openSettings();
    await clickLabelled('Try again');
    await photograph('failure');
    await browser.evaluate(() => document.body.classList.add('old'));
    await clickLabelled('Reload the page');
    await until('a fresh page', async () => !(await count('.old').catch(() => 1)));
    await waitFor('[data-screen=pause]');
    assert.deepEqual(await textsOf('[data-stat=score]'), [`${twin.getState().score}`]);
    isDown = false;
    await openSettings();
    await waitFor('[role=tab]');
  });

  test(`a host's blocks and result work in a native dialog in ${name}`, async () => {
    await browser.goto(`${server.resolvedUrls.local[0]}?dialog`);
    await waitFor('#open');
    await browser.click('#open');
    await waitFor('[data-minofall]:focus-within');
    await browser.press('Enter');
    await waitFor('[data-status=playing]');
    const twin = createGame({ ...GAME, rules: modernRules() });
    await clearRows(twin, 1);
    await photograph('blocks');
    for (const place of ['stack', 'falling', 'ghost', 'preview']) {
      await waitFor(`[data-coin=${place}]`);
    }

    await browser.press('Escape');
    await waitFor('dialog[open] [data-status=paused]');
    await browser.press('Escape');
    await waitFor('dialog:not([open])');
    await browser.click('#open');
    await waitFor('[data-minofall]:focus-within');
    await browser.press('p');
    await waitFor('[data-status=playing]');

    await lose(twin);
    await waitFor('input:focus');
    await type('a b');
    await photograph('coupon');
    assert.deepEqual(await textsOf('#coupon'), [`SAVE${twin.getState().score}`]);
    assert.equal(await browser.evaluate(() => document.activeElement.value), 'a b');
    // A result ignores clicks at first, in case they were meant for the game.
    await until('the result to take clicks', () =>
      browser.evaluate(() => {
        const button = document.querySelector('#again');
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === button;
      }),
    );
    await browser.click('#again');
    await waitFor('[data-status=playing]:focus-within');
    await expectUndisturbedPage();
  });
}
