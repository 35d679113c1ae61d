import { expect, IN_PLAY, mountOn, ONE_ROW, test } from './fixtures.ts';

const framesAskedFor = (page) => page.evaluate(() => frameClock.pending.size);

/** Headless Chromium never hides a tab, so the page is told that it has. */
function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

for (const perSecond of [30, 60, 144]) {
  test(`gravity and key repeat are the same at ${perSecond} frames a second`, async ({
    page,
    mount,
    wait,
  }) => {
    const game = await mount({ ...IN_PLAY, rules: ['classic', { width: 30, speed: 10 }] });
    await page.keyboard.down('ArrowRight');
    await wait(500, perSecond);
    // One step at once and 11 repeats, at 167 ms and then every 33; a fall every 70 ms.
    expect(await game.piece()).toMatchObject({ x: 13 + 12, y: 7 });
  });
}

test('a key changes the picture before the next frame', async ({ page, mount }) => {
  const game = await mount(IN_PLAY);
  const falling = game.root.locator('.minofall-falling');
  const before = await falling.boundingBox();
  await page.keyboard.press('ArrowRight');
  expect((await falling.boundingBox()).x).toBeGreaterThan(before.x + 20);
});

test('leaving the window pauses, and no key is stuck', async ({ page, mount, wait }) => {
  const game = await mount(IN_PLAY, { place: 'iframe' });
  await page.keyboard.down('ArrowLeft');
  await page.locator('#before').click();
  await page.keyboard.up('ArrowLeft');
  await game.hasStatus('paused');
  await expect(page.locator('#before')).toBeFocused();
  await game.button('Resume').click();
  await wait(900);
  expect((await game.piece()).x).toBe(2);
});

test('a stall brings no burst of falls', async ({ mount, wait }) => {
  const game = await mount({ ...IN_PLAY, speed: 5 });
  await wait(5000, 0);
  expect(await game.state()).toMatchObject({ status: 'playing', piece: { y: 0 } });
});

test('a hidden tab pauses a person, and holds the bot where it was', async ({
  page,
  mount,
  wait,
}) => {
  const auto = await mount({ attract: true });
  const manual = await mount(IN_PLAY);
  await setHidden(page, true);
  await wait(60_000, 1);
  await setHidden(page, false);
  await wait(16);
  expect(await manual.state()).toMatchObject({ status: 'paused', piece: { id: 1, y: 0 } });
  expect(await auto.state()).toMatchObject({ status: 'playing', piece: { id: 1, y: 0 } });
});

test('a game at rest asks for no frames and sets no timers', async ({ page, mount }) => {
  const game = await mount({ ...ONE_ROW, autoFocus: true, persistKey: 'save' });
  // Mounting sets one timer, for the live region. Focus comes after it.
  await expect(game.root).toBeFocused();
  await page.evaluate(() => {
    window.timers = 0;
    for (const name of ['setTimeout', 'setInterval']) {
      window[name] = new Proxy(window[name], { apply: (set, _, args) => ++timers && set(...args) });
    }
  });
  const counts = [await framesAskedFor(page)];
  for (const step of [['start'], ['dispatch', 'hardDrop'], ['pause'], ['end']]) {
    await game.call(...step);
    counts.push(await framesAskedFor(page));
  }
  expect(counts).toEqual([0, 1, 1, 0, 0]);
  expect(await page.evaluate(() => timers)).toBe(0);
});

test('an attract game rests while off screen', async ({ page, mount }) => {
  await mount({ attract: true });
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => framesAskedFor(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => framesAskedFor(page)).toBe(1);
});

test('an unmounted game leaves no listener or frame behind', async ({ page, mount }) => {
  const devtools = await page.context().newCDPSession(page);
  async function listeners(expression) {
    const { result } = await devtools.send('Runtime.evaluate', { expression });
    const found = await devtools.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
    });
    return found.listeners.map(({ type }) => type).sort();
  }
  // React and the test runner add some of their own, once.
  await (await mount(IN_PLAY)).unmount();
  const before = [await listeners('window'), await listeners('document')];
  const game = await mount({ ...IN_PLAY, ...ONE_ROW, persistKey: 'save', sound: true, hint: true });
  await page.keyboard.press('Space');
  await game.call('end');
  await expect(game.root.getByRole('table')).toBeVisible();
  await game.call('restart');
  await game.unmount();
  expect([await listeners('window'), await listeners('document')]).toEqual(before);
  expect(await framesAskedFor(page)).toBe(0);
});

test('games that end in two tabs both keep their scores', async ({ page, mount }) => {
  const otherPage = await page.context().newPage();
  await otherPage.goto('/');
  const props = { ...IN_PLAY, ...ONE_ROW, gravity: false };
  const games = [
    await mount({ ...props, speed: 2 }),
    await mountOn(otherPage, { ...props, speed: 3 }),
  ];
  for (const [index, game] of games.entries()) {
    await game.call('resume');
    await game.call('dispatch', 'hardDrop');
    await game.call('end');
    await expect(games[1].root.locator('tbody tr')).toHaveCount(index * 2);
    await expect(games[0].root.locator('tbody tr')).toHaveCount(index + 1);
  }
  await games[0].root.getByRole('textbox').fill('Ada');
  await expect(games[1].root.locator('tbody tr')).toHaveText([/^1Player3/, /^2Ada2/]);
});

test('there is no audio context before a gesture, and the mute key silences it', async ({
  page,
  mount,
  wait,
}) => {
  await page.evaluate(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      notes = 0;
      constructor() {
        super();
        contexts.push(this);
      }
      createOscillator() {
        this.notes++;
        return super.createOscillator();
      }
    };
  });
  const sounds = () =>
    page.evaluate(() => contexts.map(({ state, notes }) => `${state} ${notes > 0}`));
  const game = await mount({ ...IN_PLAY, sound: true });
  await page.waitForLoadState('networkidle');
  await wait(19_000);
  expect([(await game.piece()).id, await sounds()]).toEqual([2, []]);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(sounds).toEqual(['running true']);
  await page.keyboard.press('m');
  await expect.poll(sounds).toEqual(['closed true']);
});

test('a game that <Activity> hides comes back paused, with no key held and focus left alone', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(IN_PLAY);
  const setMode = (mode) => page.evaluate((mode) => host.games[0].setMode(mode), mode);
  await page.keyboard.down('ArrowLeft');
  await setMode('hidden');
  await expect(game.root).toBeHidden();
  await page.locator('#before').click();
  await page.keyboard.up('ArrowLeft');
  await setMode('visible');
  await expect(game.button('Resume')).toBeVisible();
  await expect(page.locator('#before')).toBeFocused();
  await game.button('Resume').click();
  await wait(900);
  expect((await game.piece()).x).toBe(2);
});
