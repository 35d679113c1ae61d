import { clearGames, expect, IN_PLAY, test } from './fixtures.ts';
import { findMisfits } from './misfits.ts';

const BOXES = [
  { width: 240, height: 320 },
  { width: 1200, height: 400 },
  { width: 360, height: 900 },
  { width: 440, height: 320 },
  { width: 700, height: 0 },
];
const RULES = [
  ['classic', { pieces: 'hard' }],
  ['quatris'],
  ['modern'],
  ['classic', { width: 30, height: 10 }],
];

const CONTEST = { goal: { lines: 40 }, limit: { time: 120_000, pieces: 200 }, undo: true };
const GAMES = [
  ...RULES.map((rules) => ({ rules })),
  ...['quatris', 'modern'].map((name) => ({ rules: [name], ...CONTEST })),
];

for (const box of BOXES) {
  test(`every game fits ${box.width}×${box.height || 'no height'} with square cells`, async ({
    page,
    mount,
  }) => {
    for (const props of GAMES) {
      await clearGames(page);
      const game = await mount({ ...IN_PLAY, ...props }, box);
      const frame = await game.root.boundingBox();
      expect(frame).toMatchObject({ width: box.width, height: box.height || 560 });
      expect(await game.root.evaluate(findMisfits), JSON.stringify(props)).toEqual([]);
      const { width, height } = (await game.state()).rules;
      const scale = await game.root
        .locator('.minofall-board')
        .evaluate((svg) => [svg.getCTM().a, svg.getCTM().d]);
      expect(scale[0]).toBeCloseTo(scale[1]);
      expect(
        Math.max((scale[0] * 20 * width) / frame.width, (scale[0] * 20 * height) / frame.height),
      ).toBeGreaterThan(0.35);
      expect((await page.locator('#after').boundingBox()).y).toBeGreaterThanOrEqual(
        frame.y + frame.height,
      );
    }
  });
}

function describeStyles(elements) {
  return elements.map((element) => {
    const style = getComputedStyle(element);
    return [...style].map((name) => `${name}:${style.getPropertyValue(name)}`).join(';');
  });
}

test("the host page's computed styles are the same with and without the game", async ({
  page,
  mount,
}) => {
  const hostStyles = () =>
    page.locator('html, body, body *:not(#games *)').evaluateAll(describeStyles);
  const game = await mount({ attract: true, theme: 'terminal' });
  const withGame = await hostStyles();
  await game.unmount();
  expect(await hostStyles()).toEqual(withGame);
});

const RESETS = {
  classic:
    'div,span,ul,li,kbd,label,b,table,tr,th,td{margin:0;padding:0;border:0;font:inherit;vertical-align:baseline}',
  utility:
    '*,::before,::after{box-sizing:border-box;margin:0;padding:0;border:0 solid}html{line-height:1.5}svg{display:block;max-width:100%;height:auto}button,input{font:inherit;background:none;border-radius:0}',
  sweeping:
    'button,input{all:unset}body{font:30px/3 serif;letter-spacing:4px;text-align:right;text-transform:uppercase;color:red}',
};

for (const [name, reset] of Object.entries(RESETS)) {
  test(`a ${name} CSS reset moves nothing in the game`, async ({ page, mount }) => {
    const game = await mount({ rules: ['classic', { hold: true }] });
    const layout = () =>
      game.root.evaluate((root) =>
        [...root.querySelectorAll('.minofall-stage *')].map((element) => {
          const [own, frame] = [element, root].map((box) => box.getBoundingClientRect());
          const sides = own.width ? [own.x - frame.x, own.y - frame.y, own.width, own.height] : [];
          return `${element.tagName} ${sides.map(Math.round)}`;
        }),
      );
    const before = await layout();
    await page.addStyleTag({ content: reset });
    expect(await layout()).toEqual(before);
  });
}

test('the ghost is drawn where the piece lands, whatever the host does to svg', async ({
  page,
  mount,
}) => {
  const game = await mount({ ...IN_PLAY, rules: ['classic', { ghost: true }] });
  await page.addStyleTag({ content: 'svg:not(:root){width:2em;height:2em;overflow:hidden}' });
  await page.keyboard.press('ArrowLeft');
  const boxOf = (selector) =>
    game.root.locator(selector).evaluate((path) => {
      const { x, y, width, height } = path.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    });
  const ghost = await boxOf('.minofall-ghost');
  await expect(game.root.locator('svg:has(> .minofall-ghost)')).toHaveCSS('overflow', 'visible');
  await page.keyboard.press('Space');
  // The drop shakes the stack for a moment.
  await expect.poll(() => boxOf('.minofall-stack .minofall-shape')).toEqual(ghost);
});

async function expectStyledAndPlayable(page, game) {
  await expect(game.root.locator('.minofall-well')).toHaveCSS('fill', 'rgb(255, 253, 249)');
  await page.keyboard.press('ArrowLeft');
  expect((await game.piece()).x).toBe(2);
  await page.keyboard.press('p');
  await expect(game.button('Resume')).toBeFocused();
  await expect(game.button('Pause').locator('svg')).toHaveCSS('fill', 'none');
}

for (const place of ['shadow', 'iframe']) {
  test(`it works in: ${place}`, async ({ page, mount }) => {
    await expectStyledAndPlayable(page, await mount(IN_PLAY, { place }));
  });
}

// A breach of the policy is logged as an error, which fails any test.
test.describe('under a strict content policy', () => {
  test.beforeEach(async ({ page }) => {
    await page.route('/', async (route) => {
      const policy = "default-src 'self'; style-src 'self' 'nonce-abc'; img-src data:";
      const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
      await route.fulfill({ response: await route.fetch({ headers: {} }), headers });
    });
    await page.reload();
  });

  test('it works with a nonce', async ({ page, mount }) => {
    await expectStyledAndPlayable(page, await mount({ ...IN_PLAY, nonce: 'abc' }));
  });

  test('it works unstyled, with styles.css', async ({ page, mount }) => {
    for (const url of await page.evaluate(() => host.sheetUrls)) await page.addStyleTag({ url });
    await expectStyledAndPlayable(page, await mount({ ...IN_PLAY, unstyled: true }));
    await expect(page.locator('style')).toHaveCount(0);
  });
});

test('it fits a phone inside a wrapper that has no width', async ({ page, mount }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const game = await mount({});
  await page.addStyleTag({ content: '#games > div { width: auto !important }' });
  expect((await game.root.boundingBox()).width).toBeLessThan(375);
});

test('a game that is added later changes no style of the first', async ({ page, mount, wait }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  const game = await mount({ ...IN_PLAY, rules: ['quatris'], mode: 'auto' });
  await expect(async () => {
    await wait(1000);
    await expect(game.root.locator('.minofall-caption')).toBeVisible({ timeout: 100 });
  }).toPass();
  const styles = () => game.root.locator('*').evaluateAll(describeStyles);
  for (const step of ['pause', 'end']) {
    await game.call(step);
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    const before = await styles();
    const other = await mount({});
    expect(await styles()).toEqual(before);
    await other.unmount();
  }
});
