import { expect, IN_PLAY, ONE_ROW, reachesPage, test } from './fixtures.ts';

const scrollY = (page) => page.evaluate(() => scrollY);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the whole flow works by keyboard alone', async ({ page, mount, wait }) => {
  const game = await mount({ seed: 1, board: ONE_ROW.board });
  await page.locator('#before').focus();
  await press(page, 'Tab');
  await expect(game.root).toBeFocused();
  await expect(game.root).toHaveCSS('outline-style', 'solid');
  await press(page, 'Tab', 'ArrowRight', 'Tab', 'ArrowRight', 'Tab', 'Space', 'Enter');
  await expect(game.root).toBeFocused();
  expect((await game.state()).rules.options).toMatchObject({
    pieces: 'hard',
    speed: 2,
    risingSpeed: true,
  });
  await press(page, 'p');
  await expect(game.button('Resume')).toBeFocused();
  await press(page, 'ArrowUp', 'ArrowUp', 'Enter');
  await expect(game.button('Play again')).toBeFocused();
  await wait(1000);
  await press(page, 'Space');
  await game.hasStatus('playing');
});

test('a name is typed without working the game', async ({ page, mount, wait }) => {
  const game = await mount({ ...IN_PLAY, ...ONE_ROW, rules: ['quatris'] });
  await press(page, 'Space', 'Escape');
  await expect(game.root.getByRole('textbox')).toBeFocused();
  await wait(1000);
  await page.keyboard.type('pm b 123 zx');
  await press(page, 'Enter');
  await expect(game.root.locator('tr[aria-current]')).toContainText('pm b 123 zx');
  await game.hasStatus('over');
});

test('two games on a page keep to their own keys', async ({ page, mount }) => {
  const other = await mount({ ...IN_PLAY, autoFocus: false });
  const played = await mount(IN_PLAY);
  await press(page, 'ArrowLeft');
  expect([(await played.piece()).x, (await other.piece()).x]).toEqual([2, 3]);
  await played.unmount();
  await other.root.click();
  await press(page, 'ArrowRight');
  expect((await other.piece()).x).toBe(4);
});

test('text typed beside the game arrives, and the game does nothing', async ({ page, mount }) => {
  const game = await mount({ ...IN_PLAY, autoFocus: false });
  const before = await game.state();
  for (const field of ['#before', '#editable']) await page.locator(field).pressSequentially('zx p');
  await expect(page.locator('#before')).toHaveValue('zx p');
  await expect(page.locator('#editable')).toContainText('zx p');
  expect(await game.state()).toEqual(before);
});

test('the page stays still in play, and a pause gives it all but the arrows', async ({
  page,
  mount,
}) => {
  const game = await mount(IN_PLAY);
  for (const key of ['ArrowDown', 'ArrowUp', 'Space'])
    expect(await reachesPage(page, key)).toBe(false);
  expect(await scrollY(page)).toBe(0);
  await press(page, 'p');
  await expect(game.button('Resume')).toBeFocused();
  expect(await reachesPage(page, 'ArrowDown')).toBe(false);
  await expect(game.button('Settings')).toBeFocused();
  await press(page, 'PageDown');
  await expect.poll(() => scrollY(page)).toBeGreaterThan(0);
});

test('keys mashed as the game ends neither dismiss the result nor scroll', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(IN_PLAY);
  for (let mash = 0; mash < 20; mash++) {
    await wait(150);
    expect(await reachesPage(page, mash % 4 ? 'Space' : 'ArrowDown')).toBe(false);
  }
  await expect(game.button('Play again')).toBeFocused();
  expect(await scrollY(page)).toBe(0);
});

test('the browser gets Tab and chords', async ({ page, mount }) => {
  const game = await mount(IN_PLAY);
  for (const chord of ['Control+x', 'Meta+z', 'Alt+x'])
    expect(await reachesPage(page, chord)).toBe(true);
  expect(await game.piece()).toMatchObject({ y: 0, rotation: 0 });
  // The figures, and the three buttons of the toolbar.
  await press(page, 'Tab', 'Tab', 'Tab', 'Tab', 'Tab');
  await expect(page.locator('#after')).toBeFocused();
  await game.hasStatus('paused');
});

test('a held or bouncing Space drops one piece', async ({ page, mount, wait }) => {
  const game = await mount(IN_PLAY);
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down('Space');
    await wait(150);
  }
  await page.keyboard.up('Space');
  expect((await game.piece()).name).toBe('O');
  await press(page, 'Space');
  await wait(20);
  await press(page, 'Space');
  expect((await game.piece()).name).toBe('I');
});

test('a lock by itself guards the next piece from a late Space or a held Down', async ({
  page,
  mount,
  wait,
}) => {
  const game = await mount(IN_PLAY);
  await wait(18_030);
  await press(page, 'Space');
  expect(await game.piece()).toMatchObject({ name: 'O', y: 0 });
  await page.keyboard.down('ArrowDown');
  await wait(1200);
  expect(await game.piece()).toMatchObject({ name: 'I', y: 0 });
});

test('Left goes on after a tap of Right', async ({ page, mount, wait }) => {
  const game = await mount(IN_PLAY);
  await page.keyboard.down('ArrowLeft');
  await press(page, 'ArrowRight');
  expect((await game.piece()).x).toBe(3);
  await wait(400);
  expect((await game.piece()).x).toBe(0);
});

test('keys work by position, and the help shows the letters of the layout', async ({
  page,
  mount,
}) => {
  await page.evaluate(() => {
    navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ['KeyZ', 'y'],
        ['KeyM', 'ß'],
      ]);
  });
  const game = await mount(IN_PLAY);
  await press(page, 'F1');
  const keyFor = (label) => game.root.locator(`.minofall-key-guide :text-is("${label}") + kbd`);
  await expect(keyFor('Turn back')).toHaveText('Y');
  await expect(keyFor('Sound')).toHaveText('ß');
  await press(page, 'Escape', 'p');
  const devtools = await page.context().newCDPSession(page);
  // The key that US keyboards call Z, on a German one with Caps Lock on.
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyZ', key: 'Y' });
  expect((await game.piece()).rotation).toBe(3);
});

test('the mouse works the buttons, never the pieces, and leaves Space to the game', async ({
  page,
  mount,
}) => {
  const game = await mount({ queue: IN_PLAY.queue });
  await game.button('Start').click();
  await game.button('Sound').click();
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(400, 400, { steps: 4 });
  await page.mouse.up();
  await page.mouse.click(300, 300);
  expect(await game.piece()).toMatchObject({ x: 3, y: 0, rotation: 0 });
  await press(page, 'Space');
  expect((await game.piece()).name).toBe('O');
});

test('the boss screen covers the component, or the window', async ({ page, mount }) => {
  for (const [bossCovers, width] of [
    ['component', 600],
    ['window', 1280],
  ]) {
    const game = await mount({
      ...IN_PLAY,
      rules: ['quatris'],
      bossCovers,
      style: { transform: 'translate(0)' },
    });
    await press(page, 'Enter');
    await expect(game.root.locator('.minofall-board')).toBeHidden();
    expect(await game.root.getByText('A>').boundingBox()).toMatchObject({ width });
    await press(page, 'a');
    await game.hasStatus('playing');
  }
});

test('focus stays in the game when the button that has it goes away', async ({ page, mount }) => {
  const game = await mount({ ...IN_PLAY, keymap: { boss: ['KeyQ'] } });
  await press(page, 'Tab', 'Tab', 'q', 'a');
  await game.hasStatus('playing');
  // The first stop is the figures, and the second is Pause.
  for (const tabs of [['Tab'], ['Tab', 'Tab']]) {
    await game.call('restart');
    await game.call('focus');
    await press(page, ...tabs);
    await game.call('end');
    await expect(game.button('Play again')).toBeFocused();
  }
});
