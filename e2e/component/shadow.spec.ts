// Shadow roots, slots and frames change nothing about focus and keys.
import { casesOf, MATRIX } from '../matrix.ts';
import { expect, IN_PLAY, test } from './fixtures.ts';

const PLACINGS = casesOf(
  [
    ['form', 'iframe'],
    ['formComponent', 'shadow'],
    ['formSlot', 'shadowWithForm'],
  ],
  [
    ['form', 'page'],
    ['form', 'shadow'],
    ['formComponent', 'page'],
  ],
);

for (const [own, place] of PLACINGS) {
  test.describe(`a result with a ${own} in the ${place}`, MATRIX, () => {
    async function finish({ page, mount, wait }) {
      const game = await mount({ ...IN_PLAY, own }, { place });
      await game.call('end');
      await wait(1000);
      const scope = place === 'iframe' ? page.frameLocator('iframe') : page;
      await expect(scope.getByLabel('Note')).toBeFocused();
      return { game, field: scope.getByLabel('Note'), again: scope.getByText('Again') };
    }

    for (const [control, keys] of [
      ['field', ['Enter']],
      ['button', ['Tab', 'Enter']],
    ]) {
      test(`keeps focus when its ${control} sends it`, async ({ page, mount, wait }) => {
        const { game, field, again } = await finish({ page, mount, wait });
        await page.keyboard.type('by my pub');
        await expect(field).toHaveValue('by my pub');
        for (const key of keys) await page.keyboard.press(key);
        await expect(again).toBeFocused();
        expect(await game.state()).toMatchObject({ status: 'over', mode: 'manual' });
      });
    }

    test('takes no focus back once the player has left', async ({ page, mount, wait }) => {
      const { field, again } = await finish({ page, mount, wait });
      await page.locator('h1').click();
      await field.evaluate(({ form }) => form.requestSubmit());
      await expect(again).toBeVisible();
      await expect(again).not.toBeFocused();
    });

    test('gives focus to the next game', async ({ page, mount, wait }) => {
      const { game } = await finish({ page, mount, wait });
      await game.call('restart');
      await expect(game.root).toBeFocused();
      await game.hasStatus('playing');
    });
  });
}

test("Esc closes a web component's popover, and then resumes", async ({ page, mount }) => {
  const game = await mount({ ...IN_PLAY, own: 'tipComponent' });
  await page.keyboard.press('Escape');
  await expect(game.button('Tip')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Lie flat')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Lie flat')).toBeHidden();
  await game.hasStatus('paused');
  await page.keyboard.press('Escape');
  await game.hasStatus('playing');
});

test("a D-pad reaches a web component's button, and goes on", async ({ page, mount, wait }) => {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = {
      index: 0,
      id: 'Pad',
      connected: true,
      mapping: 'standard',
      axes: [0, 0],
      buttons,
    };
    navigator.getGamepads = () => [pad];
  });
  const game = await mount({ ...IN_PLAY, own: 'buttonComponent' });
  await page.keyboard.press('Escape');
  await expect(game.button('Resume')).toBeFocused();
  for (const [index, name] of [
    [12, 'Extra'],
    [13, 'Resume'],
  ]) {
    for (const pressed of [false, true, false]) {
      await page.evaluate(
        ([index, state]) => Object.assign(navigator.getGamepads()[0].buttons[index], state),
        [index, { pressed, value: +pressed }],
      );
      await wait(50);
    }
    await expect(game.button(name)).toBeFocused();
  }
});
