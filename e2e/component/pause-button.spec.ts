// One button of the page's own pauses and resumes the game.
import { casesOf, MATRIX } from '../matrix.ts';
import { fingersOn, middleOf } from './fingers.ts';
import { expect, test } from './fixtures.ts';

const WAYS = ['controlled', 'prop', 'ref'];

async function mountToggle(page, props, place = 'page') {
  await page.evaluate((given) => host.mountToggle(...given), [props, place]);
  const root = (place === 'iframe' ? page.frameLocator('iframe') : page).locator('[data-minofall]');
  const toggle = page.locator('#toggle');
  /** A pause that waits for a click comes on a timer, which must have had its turn. */
  async function hasStatus(status) {
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
    await expect(root).toHaveAttribute('data-status', status);
  }
  async function holdDown(control = toggle) {
    await control.hover();
    await page.mouse.down();
    await expect(root).not.toBeFocused();
    await hasStatus('playing');
  }
  await expect(root).toBeFocused();
  await hasStatus('playing');
  return { root, toggle, hasStatus, holdDown };
}

async function expectToggles({ root, hasStatus }, click) {
  for (const status of ['paused', 'playing', 'paused', 'playing']) {
    await root.focus();
    await click();
    await hasStatus(status);
  }
  // Focus is still outside the game for these.
  for (const status of ['paused', 'playing']) {
    await click();
    await hasStatus(status);
  }
}

for (const way of WAYS) {
  test.describe(way, () => {
    const controls = ['button', 'unfocusable'];
    for (const control of way === 'controlled' ? controls : casesOf(['button'], ['unfocusable'])) {
      test(
        `a mouse toggles with a ${control} control, however long it is held`,
        MATRIX,
        async ({ page }) => {
          const game = await mountToggle(page, { way, control });
          const delays = [80, 150, 1200, 0, 100, 100];
          await expectToggles(game, () => game.toggle.click({ delay: delays.shift() }));
        },
      );
    }

    test('the keyboard toggles, after the Tab that has paused', async ({ page }) => {
      const { toggle, hasStatus } = await mountToggle(page, { way });
      for (const _ of [1, 2, 3, 4, 5]) await page.keyboard.press('Shift+Tab');
      await expect(toggle).toBeFocused();
      await hasStatus('paused');
      // A host that does not listen has yet to ask for the pause.
      if (way === 'prop') await page.keyboard.press('Enter');
      for (const [key, status] of [
        ['Enter', 'playing'],
        ['Space', 'paused'],
        ['Space', 'playing'],
        ['Enter', 'paused'],
      ]) {
        await page.keyboard.press(key, { delay: 100 });
        await hasStatus(status);
      }
    });

    test.describe('on a touch screen', () => {
      test.use({ hasTouch: true });

      test('a finger toggles', async ({ page }) => {
        const game = await mountToggle(page, { way });
        const [finger] = await fingersOn(page);
        await expectToggles(game, async () => {
          await finger.down(await middleOf(game.toggle));
          // As long as a person's tap lasts.
          await page.waitForTimeout(100);
          await finger.up();
          await expect(game.toggle).toBeFocused();
        });
      });
    });
  });
}

for (const [control, place] of [
  ['label', 'page'],
  ['component', 'page'],
  ['button', 'shadow'],
  ['button', 'iframe'],
]) {
  test(`a ${control} toggles a game in the ${place}`, async ({ page }) => {
    const game = await mountToggle(page, { way: 'controlled', control }, place);
    await expectToggles(game, () => game.toggle.click({ delay: 100 }));
  });
}

test('while the button is held, time passes and no key is down', async ({ page, wait }) => {
  const { holdDown, hasStatus } = await mountToggle(page, { way: 'ref' });
  const read = () =>
    page.evaluate(() => ({ time: toggled.getTime(), ...toggled.getState().piece }));
  await page.keyboard.down('ArrowLeft');
  await holdDown();
  const before = await read();
  await wait(2000);
  const after = await read();
  expect(after.time - before.time).toBeGreaterThanOrEqual(2000);
  expect(before.x).toBeGreaterThan(0);
  expect(after.x).toBe(before.x);
  await page.mouse.up();
  await hasStatus('paused');
});

for (const [name, selector, button] of [
  ['a field', '#before', 'left'],
  ['a heading', 'h1', 'left'],
  ['the toggle, by the right button', '#toggle', 'right'],
]) {
  test(`a press on ${name} pauses at once`, async ({ page }) => {
    const { hasStatus } = await mountToggle(page, { way: 'controlled' });
    await page.locator(selector).hover();
    await page.mouse.down({ button });
    await hasStatus('paused');
  });
}

const WITHOUT_CLICK = {
  async 'is let go elsewhere'(page) {
    await page.mouse.move(900, 600);
    await page.mouse.up();
  },
  async 'is disabled meanwhile'(page) {
    await page.locator('#toggle').evaluate((button) => button.toggleAttribute('disabled'));
    await page.mouse.up();
  },
  async 'is removed meanwhile'(page) {
    await page.locator('#toggle').evaluate((button) => button.remove());
    await page.mouse.up();
  },
  'is left for another window': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
};

for (const [name, finish] of Object.entries(WITHOUT_CLICK)) {
  test(`it pauses if the button ${name}`, async ({ page }) => {
    const { holdDown, hasStatus } = await mountToggle(page, { way: 'controlled' });
    await holdDown();
    await finish(page);
    await hasStatus('paused');
  });
}

test('it pauses if a link is dragged', async ({ page }) => {
  const { holdDown, hasStatus } = await mountToggle(page, { way: 'ref' });
  await holdDown(page.getByRole('link'));
  await page.mouse.move(900, 600, { steps: 5 });
  await hasStatus('paused');
});

for (const [name, status] of [
  ['After', 'paused'],
  ['New game', 'playing'],
  ['Back to the game', 'playing'],
  ['Step left', 'playing'],
]) {
  test(`after a click on "${name}" it is ${status}`, async ({ page }) => {
    const { hasStatus } = await mountToggle(page, { way: 'ref' });
    await page.getByRole('button', { name, exact: true }).click({ delay: 100 });
    await hasStatus(status);
  });
}
