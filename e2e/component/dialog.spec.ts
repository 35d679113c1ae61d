import { expect, IN_PLAY, test } from './fixtures.ts';

const open = (page) => page.getByRole('button', { name: 'Open' }).click();

for (const place of [
  'dialog',
  'popover',
  'libraryDialog',
  'shadowInDialog',
  'slottedDialog',
  'lateSlottedDialog',
]) {
  test(`in a ${place} that opens later, it gets focus, and Esc pauses and then closes`, async ({
    page,
    mount,
  }) => {
    const game = await mount({ autoFocus: true }, { place });
    await open(page);
    await expect(game.root).toBeFocused();
    await page.keyboard.press('Enter');
    await game.hasStatus('playing');

    // The second of these is the key repeating.
    await page.keyboard.down('Escape');
    await page.keyboard.down('Escape');
    await page.keyboard.up('Escape');
    await game.hasStatus('paused');
    await expect(game.root).toBeVisible();

    await page.keyboard.press('Escape');
    await expect(game.root).toBeHidden();
    await game.hasStatus('paused');
  });
}

for (const place of ['dialog', 'libraryDialog', 'slottedDialog']) {
  test(`a ${place} gives it focus each time that it opens`, async ({ page, mount }) => {
    const game = await mount({ autoFocus: true }, { place });
    for (const _ of [1, 2]) {
      await open(page);
      await expect(game.root).toBeFocused();
      await page.keyboard.press('Shift+Tab');
      await expect(page.getByRole('button', { name: 'Close' })).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(game.root).toBeHidden();
    }
  });
}

for (const name of ['Popover', 'Dialog']) {
  test(`Esc closes a ${name} that a pause screen has opened, and then resumes`, async ({
    page,
    mount,
  }) => {
    const game = await mount({ ...IN_PLAY, own: 'help' });
    await page.keyboard.press('Escape');
    await game.button(name).click();
    const help = game.root.getByText(`Help in a ${name}`);
    await expect(help).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(help).toBeHidden();
    await game.hasStatus('paused');
    await page.keyboard.press('Escape');
    await game.hasStatus('playing');
  });
}

test('without autoFocus, a dialog chooses its own focus', async ({ page, mount }) => {
  await mount({}, { place: 'dialog' });
  await open(page);
  await expect(page.getByRole('button', { name: 'Close' })).toBeFocused();
});

test('Esc pauses Quatris in a dialog, and its key list says so', async ({ page, mount }) => {
  const game = await mount({ ...IN_PLAY, rules: ['quatris'] }, { place: 'libraryDialog' });
  await open(page);
  await expect(game.root.locator('li', { hasText: 'Esc' })).toContainText('Pause');
  await page.keyboard.press('Escape');
  await game.hasStatus('paused');
});

for (const props of [{ attract: true }, { ...IN_PLAY, keymap: { pause: ['KeyP'] } }]) {
  test(`Esc closes at once with ${Object.keys(props).at(-1)}`, async ({ page, mount }) => {
    const game = await mount({ ...props, autoFocus: true }, { place: 'libraryDialog' });
    await open(page);
    await expect(game.root).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(game.root).toBeHidden();
  });
}
