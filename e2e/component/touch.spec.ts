import { devices } from '@playwright/test';
import { expect, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

const { defaultBrowserType: _, ...phone } = devices['Pixel 7'];
test.use({ ...phone, deviceScaleFactor: 1 });

const BOX = { width: 412, height: 640 };
const QUEUED = { ...IN_PLAY, autoFocus: false };

/** A finger whose events carry their own times, so that a busy machine changes no gesture. */
async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  function send(type, touchPoints, ms) {
    timestamp += ms / 1000;
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  const down = (point) => send('touchStart', [point], 50);
  const up = () => send('touchEnd', [], 10);
  async function swipe({ x, y }, right, below, ms) {
    await down({ x, y });
    for (let step = 1; step <= 8; step++) {
      await send('touchMove', [{ x: x + (right * step) / 8, y: y + (below * step) / 8 }], ms / 8);
    }
    await up();
  }
  return { down, up, swipe, tap: (point) => down(point).then(up) };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, cell: width / 10 };
}

const pageView = (page) =>
  page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`]);

test('a game is played by touch alone', async ({ page, mount, wait }) => {
  const game = await mount({ seed: 1, board: ['#########.'], queue: ['I', 'O'] }, BOX);
  await game.button('Start').tap();
  await expect(game.button('Drop')).toBeVisible();
  const finger = await fingerOn(page);
  const { cell, ...board } = await middleOf(game.root.locator('.minofall-well'));
  await finger.tap(board);
  await finger.swipe(board, 5.4 * cell, 0, 500);
  expect(await game.piece()).toMatchObject({ x: 9, rotation: 1 });
  await finger.swipe(board, 0, 120, 80);
  expect(await game.state()).toMatchObject({ score: 1, piece: { name: 'O', y: 0 } });
  await finger.swipe(board, 0, 3.4 * cell, 1200);
  expect(await game.piece()).toMatchObject({ name: 'O', y: 3 });
  while ((await game.state()).status === 'playing') {
    await wait(150);
    await game.button('Drop').tap();
  }
  // The result ignores a finger for its first moment.
  await expect(game.root.locator('[data-screen=name]')).toHaveCSS('pointer-events', 'auto');
  await game.button('Save').tap();
  await game.button('Play again').tap();
  await game.hasStatus('playing');
  expect(await pageView(page)).toEqual([0, 1, '']);
});

test('quick taps on a button act once each, and a held one repeats', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(QUEUED, BOX);
  const finger = await fingerOn(page);
  const { cell: _, ...left } = await middleOf(game.button('Left'));
  await finger.tap(left);
  await finger.tap(left);
  await wait(400);
  expect((await game.piece()).x).toBe(1);
  const { x, y } = await middleOf(game.button('Right'));
  await finger.down({ x, y });
  await wait(210);
  await finger.up();
  await wait(200);
  expect((await game.piece()).x).toBe(4);
  expect(await pageView(page)).toEqual([0, 1, '']);
});

for (const [name, props] of Object.entries({
  ready: ONE_ROW,
  paused: { ...QUEUED, paused: true },
  attract: { attract: true },
})) {
  test(`the page scrolls over a game that is ${name}`, async ({ page, mount }) => {
    await mount(props, BOX);
    await (await fingerOn(page)).swipe({ x: 100, y: 560 }, 0, -300, 300);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
}

for (const box of [BOX, { width: 320, height: 480 }, { width: 240, height: 320 }]) {
  test(`every button is 44 px or more, inside a box ${box.width} wide`, async ({ mount }) => {
    const game = await mount({ ...QUEUED, rules: ['modern'] }, box);
    const frame = await game.root.boundingBox();
    const buttons = await game.root.getByRole('button').all();
    expect(buttons).toHaveLength(box.height < 400 ? 8 : 10);
    for (const button of buttons) {
      const { x, y, width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(frame.x + frame.width);
      expect(y + height).toBeLessThanOrEqual(frame.y + frame.height);
      await button.tap({ trial: true });
    }
  });
}
