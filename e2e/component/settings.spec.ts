import { casesOf, MATRIX } from '../matrix.ts';
import { expect, expectNoViolations, IN_PLAY, reachesPage, test } from './fixtures.ts';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a key and the handling, changed by keyboard, hold after a reload', async ({
  page,
  mount,
  wait,
}) => {
  const first = await mount({ autoFocus: true });
  await first.button('Settings').press('Enter');
  await expect(first.root.getByRole('tab', { name: 'Keys' })).toBeFocused();
  await press(page, 'ArrowDown', 'ArrowDown', 'Enter', 'ShiftLeft');
  await expect(first.button('Left: Left Shift')).toBeFocused();
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowRight');
  await press(page, 'ArrowDown', 'Home', 'ArrowDown', 'Home');
  await expect(first.root.getByRole('slider', { name: /ARR/ })).toHaveAttribute(
    'aria-valuetext',
    'Instant',
  );

  await page.reload();
  const game = await mount(IN_PLAY);
  await press(page, 'ArrowLeft');
  expect((await game.piece()).x).toBe(3);
  await page.keyboard.down('ShiftLeft');
  await wait(60);
  expect((await game.piece()).x).toBe(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

for (const colorScheme of casesOf(['dark'], ['light'])) {
  test(
    `axe finds nothing on the help and the settings, in ${colorScheme}`,
    MATRIX,
    async ({ page, mount }) => {
      await page.emulateMedia({ colorScheme });
      // axe does not judge the contrast of text over a gradient, such as the scroll shadow.
      await page.addStyleTag({ content: '.minofall-page { background: none !important }' });
      const game = await mount({ rules: ['modern', { halfTurn: true }] });
      await expect(game.root.getByText(/^Fill whole rows/)).toBeVisible();
      await expectNoViolations(page);
      await game.button('Help').click();
      await expectNoViolations(page);
      await game.button('Back').click();
      await game.button('Settings').click();
      for (const name of ['Handling', 'Gamepad', 'Touch', 'General', 'Keys']) {
        await game.root.getByRole('tab', { name }).click();
        await expectNoViolations(page);
      }
      await game.button('Left: ←').click();
      await expectNoViolations(page);
    },
  );
}

test('a key that came up outside the game works at its next press', async ({ page, mount }) => {
  const game = await mount(IN_PLAY);
  await page.keyboard.down('Space');
  await page.locator('#before').click();
  await page.keyboard.up('Space');
  await game.button('Resume').press('Space');
  await game.hasStatus('playing');
});

test('the arrows scroll no page from the start screen', async ({ page, mount }) => {
  await mount({ autoFocus: true });
  expect(await reachesPage(page, 'ArrowDown')).toBe(false);
});

for (const place of ['dialog', 'libraryDialog']) {
  test(`in a ${place}, Esc closes an open screen before the dialog`, async ({ page, mount }) => {
    const game = await mount({ autoFocus: true }, { place });
    await page.getByRole('button', { name: 'Open' }).click();
    for (const name of ['High scores', 'Help', 'Settings']) {
      await game.button(name).click();
      await expect(game.button('Back')).toBeVisible();
      await press(page, 'Escape');
      await expect(game.button(name)).toBeFocused();
    }
    await press(page, 'Escape');
    await expect(game.root).toBeHidden();
  });
}
