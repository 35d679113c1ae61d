import { expect, expectNoViolations, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

const DIG = { rules: ['modern'], board: ['##.#######', '#######.##'], goal: { dig: true } };

const BOXES = [
  { width: 360, height: 520 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  { width: 600, height: 560 },
  { width: 1280, height: 800 },
];

/** Whether the board is whole in the frame and clear of the card, which needs no sideways scroll. */
function describeStart(root) {
  const card = root.querySelector('.minofall-card');
  const well = root.querySelector('.minofall-well');
  const [frame, own, board] = [root, card, well].map((each) => each.getBoundingClientRect());
  return {
    isVisible: well.checkVisibility({ visibilityProperty: true }) && board.width >= 60,
    isInFrame: board.left >= frame.left && board.right <= frame.right && board.top >= frame.top,
    isClear: board.bottom <= own.top || board.left >= own.right || board.right <= own.left,
    fits: card.scrollWidth <= card.clientWidth,
  };
}

test('the start screen shows the starting position, in every shape of box', async ({
  page,
  mount,
}) => {
  for (const box of BOXES) {
    const game = await mount({ ...DIG, languageName: 'polish', pace: 0.5 }, box);
    expect(await game.root.evaluate(describeStart), JSON.stringify(box)).toEqual({
      isVisible: true,
      isInFrame: true,
      isClear: true,
      fits: true,
    });
    await game.unmount();
  }
  await page.reload();
  await mount({ ...DIG, pace: 0.5 });
  await expectNoViolations(page);
});

test('a start card in a box a little under the default leaves the board its share', async ({
  mount,
}) => {
  const game = await mount(DIG, { width: 560, height: 500 });
  const { height } = await game.root.locator('.minofall-well').boundingBox();
  expect(height).toBeGreaterThan(350);
});

test('the options of a setting share one row', async ({ mount }) => {
  for (const width of [320, 560]) {
    const game = await mount({}, { width });
    await game.call('openScreen', 'settings');
    await game.root.getByRole('tab', { name: 'General' }).click();
    const options = game.root.getByRole('radiogroup', { name: 'Effects' }).getByRole('radio');
    const tops = await options.evaluateAll((all) =>
      all.map((it) => it.getBoundingClientRect().top),
    );
    expect(tops).toEqual(Array(3).fill(tops[0]));
  }
});

test('in forced colours the main button has no plate, and one tab is marked', async ({
  page,
  mount,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const game = await mount({});
  await expect(game.button('Start')).toHaveCSS('forced-color-adjust', 'none');
  await game.button('Settings').click();
  const ground = await game.root.evaluate((root) => getComputedStyle(root).backgroundColor);
  const tab = (selected) => game.root.getByRole('tab', { selected }).first();
  await expect(tab(false)).toHaveCSS('border-bottom-color', ground);
  await expect(tab(true)).not.toHaveCSS('border-bottom-color', ground);
});

// A story puts this result through axe in the light theme.
for (const theme of ['dark', 'terminal']) {
  test(`a personal best is legible and shows a long name at 360 px: ${theme}`, async ({
    page,
    mount,
    wait,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const props = { ...IN_PLAY, ...ONE_ROW, rules: ['modern'], theme };
    const game = await mount(props, { width: 360, height: 640 });
    await game.call('dispatch', 'softDrop');
    await game.call('end');
    await game.call('restart');
    await game.hasStatus('playing');
    await game.call('dispatch', 'hardDrop');
    await game.call('end');
    await wait(1000);
    await expect(game.root.locator('.minofall-moment')).toHaveText('New personal best');
    await game.root.getByRole('textbox').fill('Aleksandra Nowak');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await game.hasStatus('over');
    const name = game.root.getByRole('cell', { name: 'Aleksandra Nowak' });
    expect(await name.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
    await expectNoViolations(page);
  });
}
