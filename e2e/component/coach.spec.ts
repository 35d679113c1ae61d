import { expect, expectNoViolations, IN_PLAY, test } from './fixtures.ts';

/** Drops each piece where it enters, until there is no room. */
async function lose(page) {
  await page.evaluate(() => {
    const { handle } = host.games.at(-1);
    while (handle.getState().status === 'playing') handle.dispatch('hardDrop');
  });
  await page.locator('.minofall-overlay').last().waitFor();
}

/** Resolves to the number of the piece that the review opens at. */
async function worstPieceOf(game) {
  const worst = game.root.getByRole('radio', { name: /^Worst mistake/, checked: true });
  await expect(worst).toBeFocused();
  return Number((await worst.getAttribute('aria-label')).match(/\d+$/)[0]);
}

/** The game is back at that piece, which waits for the countdown. */
async function expectRetry(game, piece, wait) {
  await game.hasStatus('playing');
  await expect(game.root.getByText('Not ranked')).toBeVisible();
  const before = await game.state();
  expect(before).toMatchObject({ countdown: 3, piece: { id: piece } });
  await wait(1900);
  expect(await game.state()).toMatchObject({ countdown: 0, piece: before.piece });
  return before.piece;
}

test('on a desktop, keys review a lost game and play its worst piece again', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(IN_PLAY, { width: 1000, height: 680 });
  await lose(page);
  await wait(1000);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const piece = await worstPieceOf(game);
  await expectNoViolations(page);

  await page.keyboard.press('ArrowRight');
  await expect(game.root.getByRole('document', { name: /^Mistake \d/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Review')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await worstPieceOf(game)).toBe(piece);

  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  const { x } = await expectRetry(game, piece, wait);
  await page.keyboard.press('ArrowLeft');
  expect((await game.piece()).x).toBe(x - 1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('taps review a lost game and play its worst piece again', async ({ page, mount, wait }) => {
    // A drop scores under these rules, so the result asks for a name.
    const game = await mount({ ...IN_PLAY, rules: ['modern'] }, { width: 340, height: 620 });
    await lose(page);
    await game.root.getByRole('textbox').fill('Ada');
    // The result takes no taps at first, and Playwright scrolls the page between its tries.
    await game.root.evaluate((root) =>
      Promise.allSettled(root.getAnimations({ subtree: true }).map(({ finished }) => finished)),
    );
    await game.button('Review').tap();
    const piece = await worstPieceOf(game);
    for (const picture of await game.root.locator('.minofall-moves > *').all())
      await expect(picture).toBeInViewport({ ratio: 1 });

    await game.button('Back').tap();
    await expect(game.root.getByRole('textbox')).toHaveValue('Ada');
    // The result's wait against stray taps is over, and must not have begun again.
    const { x, y } = await game.button('Review').boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await game.button('Try from here').tap();
    const before = await expectRetry(game, piece, wait);
    await game.button('Left').tap();
    expect((await game.piece()).x).toBe(before.x - 1);
  });
});

for (const [width, height, props] of [
  [240, 320, { languageName: 'polish', theme: 'dark' }],
  [844, 390, { theme: 'terminal' }],
  [390, 700, { dir: 'rtl', labels: { locale: 'he' } }],
]) {
  test(`a review fits ${width}×${height}, and its numbers stay put`, async ({ page, mount }) => {
    const game = await mount({ ...IN_PLAY, ...props }, { width, height });
    await lose(page);
    await game.call('openScreen', 'review');
    const numbers = game.root.getByRole('radio');
    await expect(numbers).toHaveCount(4);
    // A click during the result's wait is tried again, with a scroll.
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    await game.root.scrollIntoViewIfNeeded();
    const place = await numbers.first().boundingBox();
    for (const number of await numbers.all()) {
      await number.check();
      expect(await numbers.first().boundingBox()).toEqual(place);
      const overflow = await game.root.locator('.minofall-review').evaluate((card) => {
        const page = card.querySelector('.minofall-page');
        return [card.scrollHeight - card.clientHeight, page.scrollWidth - page.clientWidth];
      });
      expect(overflow).toEqual([0, 0]);
    }
    await expectNoViolations(page);
  });
}

test("a host's rule for paragraphs does not restyle a review", async ({ page, mount }) => {
  const game = await mount(IN_PLAY);
  await lose(page);
  await game.call('openScreen', 'review');
  const sentences = game.root.getByText(/^Your move covers|Look for a place/);
  await expect(sentences).toHaveCount(2);
  const looks = () =>
    sentences.evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  const before = await looks();
  await page.addStyleTag({ content: 'p { color: red }' });
  expect(await looks()).toEqual(before);
});

test("in a host's own layout, both pictures are in sight", async ({ page, wait }) => {
  const props = { ...IN_PLAY, hasScreens: true, style: { display: 'flex', width: 420 } };
  await page.evaluate((given) => host.placings.ownLayout(given), props);
  const root = page.locator('[data-minofall]');
  await expect(root).toBeFocused();
  while ((await root.getAttribute('data-status')) !== 'over') {
    await page.keyboard.press('Space');
    await wait(200);
  }
  await wait(1000);
  await root.getByRole('button', { name: 'Review' }).press('Enter');
  for (const move of ['played', 'better'])
    await expect(root.locator(`[data-move="${move}"] > svg`)).toBeInViewport({ ratio: 1 });
});
