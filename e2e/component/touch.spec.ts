import { fingersOn, middleOf, PHONE } from './fingers.ts';
import { expect, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

test.use(PHONE);

const BOX = { width: 412, height: 640 };
const QUEUED = { ...IN_PLAY, autoFocus: false };

const wellOf = (game) => middleOf(game.root.locator('.minofall-well'));

const pageView = (page) =>
  page.evaluate(() => [scrollY, visualViewport.scale, `${getSelection()}`]);

test('a game is played by touch alone', async ({ page, mount, wait }) => {
  const game = await mount({ seed: 1, board: ['#########.'], queue: ['I', 'O'] }, BOX);
  await game.button('Start').tap();
  await expect(game.button('Drop')).toBeVisible();
  const [finger] = await fingersOn(page);
  const { cell, ...board } = await wellOf(game);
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
  await expect(game.root.locator('.minofall-overlay')).toHaveCSS('pointer-events', 'none');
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
  const [finger] = await fingersOn(page);
  const left = await middleOf(game.button('Left'));
  await finger.tap(left);
  await finger.tap(left);
  await wait(400);
  expect((await game.piece()).x).toBe(1);
  await finger.down(await middleOf(game.button('Right')));
  await wait(210);
  await finger.up();
  await wait(200);
  expect((await game.piece()).x).toBe(4);
  expect(await pageView(page)).toEqual([0, 1, '']);
});

test('a drag goes on while a second finger taps', async ({ page, mount }) => {
  const game = await mount({ ...QUEUED, rules: ['modern'] }, BOX);
  const [thumb, other] = await fingersOn(page);
  const { cell, x, y } = await wellOf(game);
  await thumb.down({ x, y });
  await thumb.drag(-1.2 * cell, 0, 300);
  await other.tap({ x, y: y - 100 });
  await thumb.drag(-cell, 0, 300);
  await thumb.up();
  expect(await game.piece()).toMatchObject({ x: 1, rotation: 1 });
});

test("a second finger presses a button of ours in a host's shadow root", async ({
  page,
  mount,
}) => {
  const game = await mount(QUEUED, BOX);
  await game.root.evaluate((root) => {
    const holder = root.appendChild(document.createElement('div'));
    holder.style.cssText = 'position:absolute;top:0;left:0';
    const shadow = holder.attachShadow({ mode: 'open' });
    shadow.innerHTML = '<button class="minofall-button" style="padding:20px">Extra</button>';
    shadow.firstChild.onclick = ({ target }) => target.replaceChildren('Pressed');
  });
  const [thumb, other] = await fingersOn(page);
  await thumb.down(await wellOf(game));
  await other.tap(await middleOf(game.button('Extra')));
  await expect(game.button('Pressed')).toBeVisible();
});

test('a thumb slides from Left to Right, but not onto Drop', async ({ page, mount, wait }) => {
  const game = await mount(QUEUED, BOX);
  const [thumb] = await fingersOn(page);
  const [left, right, drop] = await Promise.all(
    ['Left', 'Right', 'Drop'].map((name) => middleOf(game.button(name))),
  );
  await thumb.down(left);
  await thumb.drag(right.x - left.x, 0, 100);
  await wait(500);
  expect((await game.piece()).x).toBe(7);
  await thumb.drag(drop.x - right.x, drop.y - right.y, 100);
  await thumb.up();
  expect((await game.piece()).name).toBe('T');
});

for (const [transform, right, below] of [
  ['rotate(90deg)', 0, 1],
  ['scaleX(-1)', -1, 0],
  ['scale(0.7)', 0.7, 0],
]) {
  test(`under ${transform}, a drag follows the board`, async ({ page, mount }) => {
    const game = await mount(QUEUED, { width: 400, height: 400 });
    const { cell } = await wellOf(game);
    await page.addStyleTag({ content: `#games > div { transform: ${transform} }` });
    const [finger] = await fingersOn(page);
    await finger.swipe(await wellOf(game), 2.4 * cell * right, 2.4 * cell * below, 400);
    expect(await game.piece()).toMatchObject({ name: 'T', x: 5, y: 0 });
  });
}

test('a flick scores as the Drop button does, and a drag only lowers', async ({ page, mount }) => {
  const game = await mount({ ...QUEUED, rules: ['modern'] }, BOX);
  const [finger] = await fingersOn(page);
  await game.button('Drop').tap();
  const { score } = await game.state();
  await game.call('restart');
  await finger.swipe(await wellOf(game), 0, 130, 80);
  expect(await game.state()).toMatchObject({ score, piece: { name: 'O' } });
  const { y } = await game.piece();
  const well = await wellOf(game);
  await finger.swipe(well, 0, 130, 300);
  expect(await game.piece()).toMatchObject({ name: 'O', y: y + Math.floor(130 / well.cell) });
});

test('the sensitivity sets how far a drag goes', async ({ page, mount }) => {
  const game = await mount({ ...QUEUED, defaultSettings: { sensitivity: 2 } }, BOX);
  const [finger] = await fingersOn(page);
  const well = await wellOf(game);
  await finger.swipe(well, 1.7 * well.cell, 0, 400);
  expect((await game.piece()).x).toBe(6);
});

test('two taps in one place on the pause screen end no game', async ({ page, mount }) => {
  const game = await mount(QUEUED, BOX);
  const [finger] = await fingersOn(page);
  await game.button('Pause').tap();
  for (const name of ['End game', 'Restart']) {
    const place = await middleOf(game.button(name));
    await finger.tap(place);
    await expect(game.root.getByRole('alert')).toBeVisible();
    await finger.tap(place);
    await expect(game.button('Settings')).toBeVisible();
    await game.hasStatus('paused');
  }
  await game.button('End game').tap();
  await game.button('End game').tap();
  await game.hasStatus('over');
});

test('the result waits until the tapping has stopped', async ({ page, mount }) => {
  const game = await mount(QUEUED, BOX);
  const [finger] = await fingersOn(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const passTime = (ms) =>
    page.evaluate((ms) => {
      for (const animation of document.getAnimations()) animation.currentTime += ms;
    }, ms);
  await game.call('end');
  const again = await middleOf(game.button('Play again'));
  for (let taps = 0; taps < 10; taps++) {
    await passTime(200);
    await finger.tap(again);
  }
  await game.hasStatus('over');
  await passTime(800);
  await finger.tap(again);
  await game.hasStatus('playing');
});

test('the last quick taps of a game select no text of its result', async ({ page, mount }) => {
  const game = await mount(QUEUED, BOX);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await game.call('end');
  // The browser makes a triple click of three quick taps.
  await game.root.locator('[data-figure=result]').click({ clickCount: 3, force: true });
  expect(await page.evaluate(() => `${getSelection()}`)).toBe('');
});

test('a resume brings the top of the well into view', async ({ page, mount }) => {
  const game = await mount(QUEUED, BOX);
  await game.button('Pause').tap();
  await page.evaluate(() => scrollTo(0, 200));
  await game.button('Resume').tap();
  await expect(game.root.locator('.minofall-board')).toBeInViewport({ ratio: 0.99 });
});

test('a touch moves no page where focus ignores preventScroll', async ({ page, mount }) => {
  await page.addStyleTag({ content: '#games { margin-top: 500px }' });
  const game = await mount(QUEUED, BOX);
  await page.evaluate(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
      focus.call(this);
      this.scrollIntoView({ block: 'nearest' });
    };
  });
  const [finger] = await fingersOn(page);
  await finger.tap({ x: 150, y: 650 });
  await expect(game.root).toBeFocused();
  expect(await pageView(page)).toEqual([0, 1, '']);
});

test("Quatris's preview button shows whether the preview is on", async ({ mount }) => {
  const game = await mount({ rules: ['quatris'], autoStart: true }, BOX);
  await expect(game.button('Preview')).toHaveAttribute('aria-pressed', 'false');
  await game.button('Preview').tap();
  await expect(game.button('Preview')).toHaveAttribute('aria-pressed', 'true');
});

test('the gestures are shown before the first game, and not again', async ({ page, mount }) => {
  const game = await mount({}, BOX);
  await expect(game.root.getByText('Tap to turn')).toBeVisible();
  await game.button('Start').tap();
  await page.reload();
  const next = await mount({}, BOX);
  await expect(next.root.getByText('Tap to turn')).toHaveCount(0);
  await next.button('Help').tap();
  await expect(next.root.getByText('Tap to turn')).toBeVisible();
});

for (const [name, props] of Object.entries({
  ready: ONE_ROW,
  paused: { ...QUEUED, paused: true },
  attract: { attract: true },
})) {
  test(`the page scrolls over a game that is ${name}`, async ({ page, mount }) => {
    await mount(props, BOX);
    const [finger] = await fingersOn(page);
    await finger.swipe({ x: 100, y: 560 }, 0, -300, 300);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
}

for (const box of [
  { width: 320, height: 480 },
  { width: 240, height: 320 },
]) {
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
