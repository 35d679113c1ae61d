// A game that has a phone's whole screen, upright and sideways.
import { casesOf, MATRIX } from '../matrix.ts';
import { fingersOn, middleOf, PHONE } from './fingers.ts';
import { clearGames, expect, expectNoViolations, ONE_ROW, test } from './fixtures.ts';

test.use(PHONE);

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 844, height: 340 };
const TALL = { width: 390, height: 844 };
const MODERN = ['modern', { halfTurn: true }];
const GAMES = [['classic'], ['console'], ['quatris'], MODERN];

async function fillScreen({ page, mount }, screen, props) {
  await clearGames(page);
  await page.setViewportSize(screen);
  await page.addStyleTag({ content: 'main > :not(#games) { display: none }' });
  return mount(props, screen);
}

/** Text under 12 px, targets under 44 px, and previews or main buttons that are cut off. */
function findFaults(root) {
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) => element.ariaLabel ?? element.textContent;
  const hasText = ({ childNodes }) => [...childNodes].some(({ nodeType }) => nodeType === 3);
  function isTiny(element) {
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    // Text of no size is there only for screen readers.
    return size > 0 && size < 12;
  }
  function isSmall(element) {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) < 43.9;
  }
  function shareInside(element, container) {
    const [own, outer] = [element, container].map((one) => one.getBoundingClientRect());
    const wide = Math.min(own.right, outer.right) - Math.max(own.left, outer.left);
    const high = Math.min(own.bottom, outer.bottom) - Math.max(own.top, outer.top);
    return (Math.max(0, wide) * Math.max(0, high)) / (own.width * own.height);
  }
  const isSliced = (preview) => {
    const share = shareInside(preview, preview.closest('.minofall-previews'));
    return share > 0.01 && share < 0.99;
  };
  const isOutOfSight = (part) =>
    Math.min(shareInside(part, root), shareInside(part, part.closest('.minofall-card') ?? root)) <
    0.99;
  const list = (fault, selector, isFaulty) =>
    shown(selector)
      .filter(isFaulty)
      .map((element) => `${fault}: ${name(element)}`);
  return [
    ...list('tiny', '.minofall-stage *', (element) => hasText(element) && isTiny(element)),
    ...list('small', 'button, input', isSmall),
    ...list('sliced', '.minofall-previews .minofall-preview', isSliced),
    ...list('cut', '.minofall-panel, .minofall-primary, .minofall-actions > *', isOutOfSight),
  ];
}

for (const [way, screen] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`${way}, two thumbs play each game at once`, async ({ page, mount, wait }) => {
    for (const rules of GAMES) {
      const game = await fillScreen({ page, mount }, screen, { rules, seed: 1, queue: ['T', 'O'] });
      await game.button('Start').tap();
      const [leftThumb, rightThumb] = await fingersOn(page);
      const [left, turn, drop] = await Promise.all(
        ['Left', 'Turn', 'Drop'].map((name) => middleOf(game.button(name))),
      );
      expect(left.x).toBeLessThan(screen.width / 3);
      expect(Math.min(turn.x, drop.x)).toBeGreaterThan((screen.width * 2) / 3);
      expect(await game.root.evaluate(findFaults), rules[0]).toEqual([]);

      await game.call('dispatch', 'softDrop');
      const { rotation } = await game.piece();
      await leftThumb.down(left);
      await rightThumb.tap(turn);
      expect((await game.piece()).rotation, rules[0]).not.toBe(rotation);
      await wait(400);
      await rightThumb.tap(drop);
      await leftThumb.up();
      await wait(1200);
      const { board, piece } = await game.state();
      expect([piece.name, board.some((row) => row[0])], rules[0]).toEqual(['O', true]);
      const { height } = await game.root.locator('.minofall-well').boundingBox();
      expect(height / screen.height).toBeGreaterThan(0.72);
    }
  });

  for (const languageName of casesOf(['german'], ['english'])) {
    test(
      `${way}, every screen suits a finger, in ${languageName}`,
      MATRIX,
      async ({ page, mount }) => {
        const props = { ...ONE_ROW, rules: MODERN, languageName };
        const game = await fillScreen({ page, mount }, screen, props);
        async function check(name) {
          await expect(game.root.locator(`[data-screen=${name}]`)).toBeVisible();
          expect(await game.root.evaluate(findFaults), name).toEqual([]);
        }
        await check('start');
        for (let games = 0; games < 10; games++) {
          await game.call('restart');
          await game.call('dispatch', 'hardDrop');
          await game.call('end');
        }
        await check('name');
        await game.root.getByRole('textbox').press('Enter');
        await check('result');
        await game.call('restart');
        for (const name of ['scores', 'help', 'settings']) {
          await game.call('openScreen', name);
          await check(name);
        }
        await expect(game.root.getByRole('tab')).toHaveCount(5);
        for (const tab of await game.root.getByRole('tab').all()) {
          await tab.tap();
          await check('settings');
        }
        await game.call('closeScreen');
        await check('pause');
      },
    );
  }

  test(`${way}, a caption covers neither the well nor a preview`, async ({ page, mount, wait }) => {
    const props = { rules: MODERN, seed: 1, mode: 'auto', autoStart: true };
    const game = await fillScreen({ page, mount }, screen, props);
    const caption = game.root.locator('.minofall-caption');
    await expect(async () => {
      await wait(1000);
      await expect(caption).toBeVisible({ timeout: 100 });
    }).toPass();
    expect(await game.root.evaluate(findFaults)).toEqual([]);
    const own = await caption.boundingBox();
    for (const selector of ['.minofall-well', '.minofall-next']) {
      const { x, y, width, height } = await game.root.locator(selector).boundingBox();
      expect(own.x >= x + width || own.y >= y + height, selector).toBe(true);
    }
  });
}

test('a gesture tip gives way to the words for a clear', async ({ page, mount }) => {
  const game = await fillScreen({ page, mount }, UPRIGHT, { ...IN_PLAY, ...ONE_ROW });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const opacities = () =>
    game.root.evaluate((root) =>
      ['[data-gesture]', '.minofall-feats'].map(
        (selector) => getComputedStyle(root.querySelector(selector)).opacity,
      ),
    );
  await game.call('dispatch', 'hardDrop');
  await expect.poll(opacities).toEqual(['0', '1']);
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  expect(await opacities()).toEqual(['1', '0']);
});

test("the host's tips come before the keys in the help", async ({ page, mount }) => {
  const game = await fillScreen({ page, mount }, UPRIGHT, { tips: 'Stay low.' });
  await game.button('Help').tap();
  const tips = await game.root.getByText('Stay low.').boundingBox();
  const keys = await game.root.getByRole('list', { name: 'Keys' }).boundingBox();
  expect(tips.y).toBeLessThan(keys.y);
});

test('the left-handed layout swaps the thumbs, and the buttons can go', async ({ page, mount }) => {
  const game = await fillScreen({ page, mount }, UPRIGHT, { autoStart: true });
  await expectNoViolations(page);
  await game.button('Pause').tap();
  await game.button('Settings').tap();
  await game.root.getByRole('radio', { name: 'Left-handed' }).tap();
  const [left, drop] = await Promise.all(
    ['Left', 'Drop'].map((name) => middleOf(game.button(name))),
  );
  expect(drop.x).toBeLessThan(left.x);
  await game.root.getByRole('checkbox', { name: 'Touch buttons' }).tap();
  await expect(game.button('Drop')).toHaveCount(0);
});

/** The place and size of all that is played with. */
function layoutOf(root) {
  const parts = '.minofall-board, .minofall-room .minofall-panel, .minofall-icon';
  return [...root.querySelectorAll(parts)].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [part.ariaLabel ?? part.getAttribute('class'), x, y, width, height].join(' ');
  });
}

const IN_PLAY = { rules: MODERN, seed: 1, queue: ['T', 'O'], autoStart: true, countdown: false };

for (const [way, screen] of casesOf(Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS }), [
  ['tall', TALL],
])) {
  test(`${way}, nothing moves at a pause`, MATRIX, async ({ page, mount }) => {
    for (const props of [
      { goal: { lines: 40 }, undo: true, hint: true },
      { rules: ['quatris'] },
      { opponent: 'bot' },
      { opponent: 'bot', bots: 3 },
    ]) {
      const game = await fillScreen({ page, mount }, screen, { ...IN_PLAY, ...props });
      if (!props.rules) await game.button('Hold').tap();
      const inPlay = await game.root.evaluate(layoutOf);
      await game.button('Pause').tap();
      await game.hasStatus('paused');
      expect(await game.root.evaluate(layoutOf), JSON.stringify(props)).toEqual(inPlay);
    }
  });

  test(
    `${way}, a newcomer learns each gesture, and nothing moves as the tips go`,
    MATRIX,
    async ({ page, mount }) => {
      const game = await fillScreen({ page, mount }, screen, IN_PLAY);
      const tip = game.root.locator('[data-gesture]');
      const captionOf = (name) =>
        game.button(name).evaluate((button) => getComputedStyle(button, '::after').content);
      await expect(tip).toHaveText('Drag to move');
      expect([await captionOf('Turn'), await captionOf('Pause')]).toEqual(['"Turn"', '"Pause"']);
      const taught = await game.root.evaluate(layoutOf);

      // Each gesture begins on the tip itself.
      const [finger] = await fingersOn(page);
      const from = await middleOf(tip);
      const { cell } = await middleOf(game.root.locator('.minofall-well'));
      const { x } = await game.piece();
      await finger.swipe(from, 3.5 * cell, 0, 400);
      expect((await game.piece()).x).toBe(x + 3);
      await expect(tip).toHaveText('Tap to turn');
      await finger.tap(from);
      await expect(tip).toHaveText('Drag down to lower');
      await finger.swipe(from, 0, 2.5 * cell, 800);
      await expect(tip).toHaveText('Flick down to drop');
      await finger.swipe(from, 0, 100, 60);
      await expect(tip).toHaveText('Flick up to hold');
      await finger.swipe(from, 0, -100, 60);
      await expect(tip).toHaveCount(0);
      expect((await game.state()).hold.name).toBe('O');

      await game.call('end');
      await game.call('restart');
      await expect.poll(() => captionOf('Turn')).toBe('none');
      expect(await captionOf('Hold')).toBe('"Hold"');
      expect(await game.root.evaluate(layoutOf)).toEqual(taught);
    },
  );
}

test("a tap on the player's hold panel holds, and one on a rival's turns", async ({
  page,
  mount,
}) => {
  const tablet = { width: 1024, height: 768 };
  const game = await fillScreen({ page, mount }, tablet, { ...IN_PLAY, opponent: 'bot' });
  const [finger] = await fingersOn(page);
  const panels = game.root.locator('.minofall-hold');
  await finger.tap(await middleOf(panels.last()));
  expect(await game.state()).toMatchObject({ hold: null, piece: { rotation: 1 } });
  await finger.tap(await middleOf(panels.first()));
  expect(await game.state()).toMatchObject({ hold: { name: 'T' }, piece: { rotation: 0 } });
});
