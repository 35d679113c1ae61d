import { createGame } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { casesOf, MATRIX } from '../matrix.ts';
import { expect, expectNoViolations, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

// The stories put the same screens through axe in the light theme.
for (const theme of casesOf(['dark', 'terminal'], ['light'])) {
  test(
    `axe finds nothing on any screen of the ${theme} theme`,
    MATRIX,
    async ({ page, mount, wait }) => {
      const game = await mount({
        ...ONE_ROW,
        theme,
        autoFocus: true,
        keymap: { boss: ['KeyQ'], end: ['KeyE'] },
      });
      await expectNoViolations(page);
      const steps = [
        [['Enter', 'Space'], '.minofall-toolbar button'],
        [['q'], '[data-screen=boss]'],
        [['q', 'p'], '[data-screen=pause]'],
        [['e'], '[data-screen=name] table'],
        [['Enter'], '[data-screen=result] table'],
        [['Tab', 'Tab', 'Enter', 'Tab', 'Enter'], '[data-screen=scores] table'],
      ];
      for (const [keys, shown] of steps) {
        await wait(1000);
        for (const key of keys) await page.keyboard.press(key);
        await expect(game.root.locator(shown).first()).toBeVisible();
        await expectNoViolations(page);
      }
    },
  );
}

test('it follows the system, unless a theme or a variable says otherwise', async ({
  page,
  mount,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const [system, light] = [await mount(IN_PLAY), await mount({ theme: 'light' })];
  await expect(system.root).toHaveCSS('background-color', 'rgb(23, 26, 38)');
  await expect(light.root).toHaveCSS('background-color', 'rgb(243, 239, 231)');
  await page.addStyleTag({
    content: 'main { --minofall-background: #010203; --minofall-color-3: #040506 }',
  });
  await expect(light.root).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(system.root.locator('.minofall-falling .minofall-shape')).toHaveCSS(
    'fill',
    'rgb(4, 5, 6)',
  );
});

function describeDrawing(element) {
  const { fill, fillOpacity, stroke, strokeDasharray } = getComputedStyle(element);
  const inside = fill === 'none' ? 'hollow' : fillOpacity < 1 ? 'faint' : 'solid';
  return `${inside} ${stroke === 'none' ? 'plain' : strokeDasharray === 'none' ? 'edged' : 'dashed'}`;
}

for (const [theme, forcedColors, stack] of [
  ['light', 'none', 'solid plain'],
  ['terminal', 'none', 'faint plain'],
  ['dark', 'active', 'hollow edged'],
  ['terminal', 'active', 'hollow edged'],
]) {
  test(`shape tells the pieces apart: ${theme}, forced colours ${forcedColors}`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia({ forcedColors });
    const game = await mount({ ...IN_PLAY, ...ONE_ROW, rules: ['modern'], theme });
    const selectors = [
      'falling .minofall-shape',
      'ghost',
      'stack .minofall-shape',
      'next .minofall-shape',
    ];
    const drawings = selectors.map((selector) =>
      game.root.locator(`.minofall-${selector}`).first().evaluate(describeDrawing),
    );
    expect(await Promise.all(drawings)).toEqual(['solid edged', 'hollow dashed', stack, stack]);
  });
}

test('a cleared row delays no input', async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const game = await mount({ ...IN_PLAY, ...ONE_ROW });
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowLeft');
  expect(await game.piece()).toMatchObject({ name: 'T', x: 2 });
  await expect(game.root.locator('.minofall-cleared')).toHaveCSS(
    'animation-name',
    'minofall-clear',
  );
});

test('the seek bar of an hour-long replay works by keyboard', async ({ page, mount }) => {
  const recorded = createGame({ ...ONE_ROW, gravity: false, record: true });
  recorded.advance(1_800_000);
  recorded.dispatch('hardDrop');
  recorded.advance(1_800_000);
  const { root } = await mount({ replay: encodeReplay(recorded) });
  const bar = root.getByRole('slider');
  for (const [key, time, score] of [
    ['End', '1:00:00', '1'],
    ['PageDown', '54:00', '1'],
    ['Home', '0:00', '0'],
    ['ArrowRight', '0:01', '0'],
  ]) {
    await bar.press(key);
    await expect(bar).toHaveAttribute('aria-valuetext', `${time} / 1:00:00`);
    await expect(root.locator('[data-stat=score]')).toHaveText(score);
  }
  await expectNoViolations(page);
});

test("a host's underline and gradient text show on a figure", async ({ page, mount }) => {
  const { root } = await mount({ seed: 1, autoStart: true });
  const picture = () => root.locator('[data-stat=score]').screenshot();
  const add = (styles) => page.addStyleTag({ content: `[data-stat] { ${styles} }` });
  await add('color: transparent');
  const blank = await picture();
  await add('background: linear-gradient(red, blue) text');
  const gradient = await picture();
  await add('text-decoration: underline green');
  expect(gradient).not.toEqual(blank);
  expect(await picture()).not.toEqual(gradient);
});
