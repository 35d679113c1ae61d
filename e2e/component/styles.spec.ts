// How sheets reach a page, and who wins there.
import { casesOf, MATRIX } from '../matrix.ts';
import { expect, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

const LAYERS = '@layer early, own, late; @layer own { .own { height: 384px } }';
const RESET = 'div, ul, li, svg { margin: 0; padding: 0; border: 0; font: inherit }';

const expectStyled = (root) =>
  expect(root.locator('.minofall-well').first()).toHaveCSS('fill', 'rgb(255, 253, 249)');

/** The computed styles of all that is drawn in the games. */
const stylesOn = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    return [...document.querySelectorAll('#games *:not(style, template)')].map((element) => {
      const style = getComputedStyle(element);
      const names = [...style].filter((name) => !name.startsWith('--'));
      return names.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';');
    });
  });

/** How many of the page's sheets have a rule for this class. */
const countSheets = (page, name) =>
  page.evaluate(
    (name) =>
      [...document.styleSheets, ...document.adoptedStyleSheets].filter(({ cssRules }) =>
        [...cssRules].some(({ cssText }) => cssText.includes(name)),
      ).length,
    name,
  );

test('games share each sheet, and the last to go takes it away', async ({ page, mount }) => {
  const games = [await mount({}), await mount({}), await mount({})];
  for (const game of games) {
    await expectStyled(game.root);
    expect(await countSheets(page, '.minofall-well')).toBe(1);
    await game.unmount();
  }
  expect(await countSheets(page, '.minofall')).toBe(0);
});

test('the sheet of the settings comes with their screen', async ({ page, mount }) => {
  const game = await mount({});
  expect(await countSheets(page, '.minofall-tabs')).toBe(0);
  await game.button('Settings').click();
  await expect(game.root.getByRole('tablist')).toHaveCSS('display', 'flex');
});

test('parts bring only their own sheets, before any layout effect, and no element', async ({
  page,
}) => {
  await page.evaluate(() => host.placings.ownLayout());
  await expect(page.locator('body')).toHaveAttribute('data-first-display', 'block');
  await expect(page.locator('[data-minofall] > :first-child')).toHaveClass('minofall-board');
  await expect(page.locator('#games :is(style, template)')).toHaveCount(0);
  for (const name of ['.minofall-layout', '.minofall-card', '.minofall-touch'])
    expect(await countSheets(page, name), name).toBe(0);
});

for (const way of ['throughPortal', 'movedIntoShadow']) {
  test(`a game is styled in a shadow root: ${way}`, async ({ page }) => {
    await page.evaluate((way) => host.placings[way](), way);
    await expectStyled(page.locator('[data-minofall]'));
    expect(await countSheets(page, '.minofall')).toBe(0);
  });
}

test('each game is in the layer that it asks for, or in none', async ({ page, mount }) => {
  await page.addStyleTag({ content: LAYERS });
  const games = [];
  for (const layer of ['early', undefined, 'late'])
    games.push(await mount({ className: 'own', layer }));
  for (const [index, height] of ['384px', '560px', '560px'].entries()) {
    await expectStyled(games[index].root);
    await expect(games[index].root).toHaveCSS('height', height);
  }
});

// A breach of the policy is logged as an error, which fails any test.
test("a game is styled with a later request's nonce, as after a client-side link", async ({
  page,
  mount,
}) => {
  await page.route('/', async (route) => {
    const policy = "default-src 'self'; style-src 'self' 'nonce-first'; img-src data:";
    const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
    await route.fulfill({ response: await route.fetch({ headers: {} }), headers });
  });
  await page.reload();
  const { root } = await mount({ nonce: 'second' });
  await expectStyled(root);
  await expect(root).toHaveCSS('height', '560px');
});

for (const looks of [{}, { nonce: 'abc' }]) {
  test(`the server's HTML looks as the hydrated games do, with ${JSON.stringify(looks)}`, async ({
    page,
  }) => {
    const list = [
      { id: 'solo', ...looks },
      { id: 'versus', opponent: 'human', ...looks },
    ];
    await page.addStyleTag({ content: RESET });
    await page.evaluate(async (list) => {
      const games = document.querySelector('#games');
      games.innerHTML = await host.placings.serverHtml(list);
      // In a whole page, React puts hoisted sheets ahead of the host's.
      document.head.prepend(...games.querySelectorAll('style[data-href]'));
    }, list);
    await expectStyled(page.locator('#solo'));
    // Hydration adds the list of keys, which changes some sizes and positions.
    const sent = await page.locator('#games *:not(style, template)').elementHandles();
    const looksOfSent = () =>
      page.evaluate(
        (elements) =>
          elements.map((element) => {
            const { display, padding, border, font, color, background, fill } =
              getComputedStyle(element);
            return [display, padding, border, font, color, background, fill].join();
          }),
        sent,
      );
    const before = await looksOfSent();
    await page.evaluate((list) => host.placings.hydrate(list), list);
    await expect(page.locator('style[data-href], #games style')).toHaveCount(0);
    expect(await looksOfSent()).toEqual(before);
    expect(await countSheets(page, '.minofall-well')).toBe(1);
  });

  test(`a part that hydrates late stays styled, with ${JSON.stringify(looks)}`, async ({
    page,
  }) => {
    await page.evaluate((looks) => host.placings.hydrateButForBoard(looks), looks);
    await page.waitForFunction(() => document.adoptedStyleSheets.length, null, { polling: 50 });
    await expectStyled(page.locator('[data-minofall]'));
  });
}

test('HTML that has arrived only in part shows no part without its styles', async ({ page }) => {
  await page.evaluate(async () => {
    const html = await host.placings.serverHtml([{ id: 'solo', layer: 'game' }]);
    document.querySelector('#games').innerHTML = html.slice(0, html.lastIndexOf('</style>'));
  });
  await expect(page.locator('.minofall-board')).toBeAttached();
  await expect(page.locator('.minofall-board')).toBeHidden();
});

const SCENES = {
  start: [{}],
  settings: [{}, (game) => game.button('Settings').click(), '[role=tab]'],
  contest: [{ ...IN_PLAY, rules: ['quatris'], goal: { lines: 40 }, undo: true }],
  result: [{ ...IN_PLAY, ...ONE_ROW }, (game) => game.call('end'), '.minofall-result-stats'],
  versus: [{ ...IN_PLAY, opponent: 'human', countdown: false }],
};

// A finger brings more parts and more rules.
for (const hasTouch of casesOf([true], [false])) {
  test.describe(hasTouch ? 'with a finger' : 'with a mouse', MATRIX, () => {
    test.use({ hasTouch });
    for (const [name, [props, open, shown]] of Object.entries(SCENES)) {
      test(`the order of the sheets changes nothing: ${name}`, async ({ page, mount }) => {
        const game = await mount(props);
        await open?.(game);
        if (shown) await game.root.locator(shown).first().waitFor();
        for (const [width, height] of [
          ['390px', '844px'],
          ['844px', '390px'],
        ]) {
          const box = page.locator('#games > div');
          await box.evaluate(({ style }, size) => Object.assign(style, size), { width, height });
          const before = await stylesOn(page);
          await page.evaluate(() => {
            document.adoptedStyleSheets = document.adoptedStyleSheets.toReversed();
          });
          expect(await stylesOn(page)).toEqual(before);
        }
      });
    }
  });
}
