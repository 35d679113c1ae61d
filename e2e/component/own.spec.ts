// The host's own screens, blocks and styles.
import { build } from 'vite';
import { fromRoot } from '../../scripts/paths.ts';
import { expect, expectNoViolations, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

const [LIGHT, DARK] = ['rgb(243, 239, 231)', 'rgb(23, 26, 38)'];

async function finish({ page, mount, wait }, own) {
  const game = await mount({ ...IN_PLAY, ...ONE_ROW, own });
  await page.keyboard.press('Space');
  await game.call('end');
  await wait(1000);
  return game;
}

test('a result of its own has focus, a form and text to select', async ({ page, mount, wait }) => {
  const game = await finish({ page, mount, wait }, 'coupon');
  await page.keyboard.type('by my pub\n');
  await expect(game.root.locator('output')).toHaveText('by my pub');
  await game.root.getByText('Coupon for 1 point').dblclick({ position: { x: 5, y: 5 } });
  expect(await page.evaluate(() => `${getSelection()}`)).toContain('Coupon');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  expect(await game.state()).toMatchObject({ status: 'over', mode: 'manual' });
  await expectNoViolations(page);
  await game.button('Sound').click();
  await expect(game.button('Sound')).toHaveAttribute('aria-pressed', 'true');
});

test('a screen that is too tall scrolls inside the game', async ({ page, mount }) => {
  const game = await mount({ own: 'tall', autoFocus: true });
  await expect(game.root.locator('[data-screen=start]')).toBeFocused();
  await expect(game.button('Last')).not.toBeInViewport();
  await game.root.hover();
  await page.mouse.wheel(0, 600);
  await expect(game.button('Last')).toBeInViewport();
});

test('a failed send can be tried again by keyboard', async ({ page, mount, wait }) => {
  const game = await finish({ page, mount, wait }, 'failingSource');
  await page.keyboard.type('Ada\n');
  await expect(game.root.getByRole('alert')).toContainText('has not been sent');
  await expectNoViolations(page);
  await game.button('Try again').press('Enter');
  await expect(game.root.getByRole('alert')).toBeVisible();
  await game.hasStatus('over');
  await expect(game.root.locator('[data-screen=result] :focus')).toBeVisible();
});

test('its blocks fill their cells, in their colour, and follow a move', async ({ page, mount }) => {
  await page.addStyleTag({ content: 'svg { display: block; width: 1em }' });
  const game = await mount({ ...IN_PLAY, queue: ['O'], theme: 'light' });
  const own = await mount({ ...IN_PLAY, queue: ['O'], theme: 'light', own: 'icon' });
  const colour = await game.root
    .locator('.minofall-falling .minofall-shape')
    .evaluate((shape) => getComputedStyle(shape).fill);
  const cell = (await own.root.locator('.minofall-grid').boundingBox()).width / 9.6;
  const block = own.root.locator('.minofall-falling circle').first();
  await expect(block).toHaveCSS('fill', colour);
  const before = await block.boundingBox();
  await page.keyboard.press('ArrowLeft');
  expect(before.width).toBeCloseTo(cell, 0);
  expect(before.x - (await block.boundingBox()).x).toBeCloseTo(cell, 0);
});

/** The themes as a bundler gives them to browsers that lack `light-dark()`. */
async function buildStylesForOldBrowsers() {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    css: { transformer: 'lightningcss' },
    build: {
      write: false,
      cssTarget: 'safari16.4',
      rolldownOptions: { input: fromRoot('packages/react/src/parts/styles/root.css') },
    },
  });
  return output.find(({ fileName }) => fileName.endsWith('.css')).source;
}

for (const unstyled of [false, true]) {
  test(`theme="inherit" follows the page${unstyled ? ', after Lightning CSS' : ''}`, async ({
    page,
    mount,
  }) => {
    if (unstyled) await page.addStyleTag({ content: await buildStylesForOldBrowsers() });
    await page.emulateMedia({ colorScheme: 'dark' });
    const { root } = await mount({ theme: 'inherit', unstyled });
    const system = await mount({ unstyled });
    for (const [scheme, colour] of [
      ['', LIGHT],
      ['dark', DARK],
      ['light', LIGHT],
      ['light dark', DARK],
    ]) {
      await page.evaluate(
        (colorScheme) => Object.assign(document.body.style, { colorScheme }) && 0,
        scheme,
      );
      await expect(root).toHaveCSS('background-color', colour);
      await expect(system.root).toHaveCSS('background-color', DARK);
    }
  });
}

test('a browser without light-dark() gets the same light and dark colours', async ({
  page,
  mount,
}) => {
  const coloursOf = ({ root }) =>
    root.evaluate((element) =>
      [element, ...element.querySelectorAll('*')].map((each) => {
        const { color, backgroundColor, fill, stroke, borderColor } = getComputedStyle(each);
        return [color, backgroundColor, fill, stroke, borderColor].join();
      }),
    );
  const props = { ...IN_PLAY, ...ONE_ROW, rules: ['quatris'], autoFocus: false };
  const games = [];
  for (const theme of ['light', 'dark', 'system', 'inherit'])
    games.push(await mount({ ...props, theme }));
  const [light, dark] = await Promise.all(games.map(coloursOf));
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.evaluate(() => {
    for (const sheet of document.adoptedStyleSheets) {
      const text = [...sheet.cssRules].map(({ cssText }) => cssText).join('');
      if (text.includes('light-dark('))
        sheet.replaceSync(text.replaceAll('light-dark(', 'unknown('));
    }
  });
  expect(await Promise.all(games.map(coloursOf))).toEqual([light, dark, light, light]);
});
