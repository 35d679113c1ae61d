import { fingersOn, middleOf, PHONE } from './fingers.ts';
import { expect, reachesPage, test } from './fixtures.ts';

const SEEDED = { seed: 1, autoStart: true, autoFocus: true };
/** An I that comes straight down clears the row. */
const RETRO = { ...SEEDED, rules: ['retro'], board: ['112....344'], queue: ['I', 'T', 'O'] };
/** An O clears two rows, if it comes down by the left wall and slides under the roof. */
const SPITEFUL = {
  ...SEEDED,
  rules: ['spiteful'],
  board: ['..##......', '....######', '....######'],
  queue: ['O', 'O'],
};
const ZEN = { ...SEEDED, rules: ['zen'], board: Array(17).fill('#########.') };

const filledCells = async (game) => (await game.state()).board.flat().filter(Boolean).length;

const wipeOf = (game) =>
  game.root.locator('.minofall-wipe').evaluate((wipe) =>
    wipe.getAnimations().map(({ effect, playState }) => ({
      ms: Math.round(effect.getTiming().duration),
      playState,
    })),
  );

test.describe('by keys', () => {
  /** Holds each key for as long as a person does. */
  const keysOn =
    (page, wait) =>
    async (...keys) => {
      for (const key of keys) {
        await page.keyboard.down(key);
        await wait(80);
        await page.keyboard.up(key);
        await wait(80);
      }
    };

  /** Leaves Down held. */
  async function lowerUntilLock(page, wait, game) {
    await page.keyboard.down('ArrowDown');
    for (let ms = 0; ms < 2000 && (await game.piece()); ms += 50) await wait(50);
  }

  test('Retro shows a clear for its delay, and of the held keys only Left goes on', async ({
    page,
    mount,
    wait,
  }) => {
    const game = await mount(RETRO);
    const press = keysOn(page, wait);
    expect(await reachesPage(page, 'Space')).toBe(false);
    expect(await game.piece()).toMatchObject({ name: 'I', y: 0 });
    await lowerUntilLock(page, wait, game);
    expect(await game.state()).toMatchObject({ phase: 'clearDelay', clearingRows: [19], lines: 1 });
    expect(await wipeOf(game)).toMatchObject([{ ms: 300 }]);
    await expect(game.root.locator('.minofall-cleared')).toHaveCount(0);
    await page.keyboard.down('ArrowLeft');
    await press('KeyX');
    await wait(200);
    expect((await game.state()).phase).toBe('entryDelay');
    await expect(game.root.locator('.minofall-clearing')).toHaveCount(0);
    await wait(700);
    expect(await game.piece()).toMatchObject({ name: 'T', x: 0, y: 0, rotation: 0 });
  });

  test('a pause stills the wipe, and reduced motion leaves only the mark', async ({
    page,
    mount,
    wait,
  }) => {
    const game = await mount({ ...RETRO, hideWhenPaused: false });
    await lowerUntilLock(page, wait, game);
    await page.keyboard.press('KeyP');
    expect(await wipeOf(game)).toMatchObject([{ playState: 'paused' }]);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await wipeOf(game)).toEqual([]);
    await expect(game.root.locator('.minofall-wipe')).toBeHidden();
    await expect(game.root.locator('.minofall-clearing')).toBeVisible();
  });

  test('Spiteful shows its piece above the well, and Down stops at the next', async ({
    page,
    mount,
    wait,
  }) => {
    const game = await mount(SPITEFUL);
    const press = keysOn(page, wait);
    await wait(5000);
    const [board, piece, well] = await Promise.all(
      ['board', 'falling', 'well'].map((name) =>
        game.root.locator(`.minofall-${name}`).boundingBox(),
      ),
    );
    expect(piece.y).toBeGreaterThan(board.y);
    expect(piece.y + piece.height).toBeLessThan(well.y);
    await press(...Array(4).fill('ArrowLeft'), ...Array(17).fill('ArrowDown'));
    await press('ArrowRight', 'ArrowRight');
    await page.keyboard.down('ArrowDown');
    await wait(2000);
    await page.keyboard.up('ArrowDown');
    expect(await game.piece()).toMatchObject({ id: 2, y: -4 });
    await press(...Array(4).fill('ArrowLeft'), 'Space');
    expect(await game.state()).toMatchObject({ score: 2 });
  });
});

test.describe('by touch', () => {
  test.use(PHONE);

  async function touch(page, mount, props) {
    const game = await mount({ ...props, autoFocus: false }, { width: 412, height: 640 });
    const [finger] = await fingersOn(page);
    const { cell, x, y } = await middleOf(game.root.locator('.minofall-well'));
    const start = { x, y: y - 8 * cell };
    return { game, finger, cell, start, flick: () => finger.swipe(start, 0, 120, 80) };
  }

  test('in Retro a flick lowers the piece, and a drag from the delay moves the next', async ({
    page,
    mount,
    wait,
  }) => {
    const { game, finger, cell, start, flick } = await touch(page, mount, RETRO);
    await expect(game.button('Down')).toBeVisible();
    await expect(game.button('Drop')).toHaveCount(0);
    await flick();
    expect(await game.state()).toMatchObject({ score: 19, piece: { name: 'I', y: 19 } });
    await flick();
    expect(await game.state()).toMatchObject({ phase: 'clearDelay', score: 59 });
    await finger.down(start);
    await finger.drag(1.7 * cell, 0, 300);
    await wait(500);
    await finger.drag(1.7 * cell, 0, 500);
    await finger.up();
    await finger.tap(start);
    expect(await game.piece()).toMatchObject({ name: 'T', x: 6, rotation: 1 });
  });

  test('in Spiteful a drag stops at the floor, so that the piece can slide', async ({
    page,
    mount,
    wait,
  }) => {
    const { game, finger, cell, start, flick } = await touch(page, mount, SPITEFUL);
    const above = { x: start.x, y: start.y - 3 * cell };
    await finger.down(above);
    await finger.drag(-4.2 * cell, 0, 800);
    await finger.drag(0, 19.5 * cell, 4000);
    await finger.drag(2.2 * cell, 0, 500);
    await finger.up();
    expect(await game.piece()).toMatchObject({ id: 1, x: 1, y: 13 });
    await finger.down(await middleOf(game.button('Down')));
    await wait(2000);
    await finger.up();
    expect(await game.piece()).toMatchObject({ id: 2, y: -4 });
    await finger.swipe(start, -4.2 * cell, 0, 800);
    await flick();
    expect(await game.state()).toMatchObject({ score: 2 });
  });

  test('in Spiteful a new drag locks a piece that has landed', async ({ page, mount }) => {
    const { game, finger, cell, start } = await touch(page, mount, SPITEFUL);
    await finger.swipe(start, 0, 17 * cell, 4000);
    expect(await game.piece()).toMatchObject({ id: 1, y: 11 });
    await finger.swipe(start, 0, 3 * cell, 1000);
    expect(await game.piece()).toMatchObject({ id: 2, y: -4 });
  });

  test('Zen goes on after a top out', async ({ page, mount }) => {
    const { game, flick } = await touch(page, mount, ZEN);
    for (let drops = 0; drops < 6 && (await filledCells(game)); drops++) await flick();
    expect(await game.state()).toMatchObject({ status: 'playing', phase: 'falling' });
    expect(await filledCells(game)).toBe(0);
    await expect(game.root.locator('.minofall-feats')).toHaveText('Fresh start');
    await expect(game.root.getByRole('status')).toContainText('Fresh start');
  });
});

for (const [name, props, stops] of [
  ['Gap', { rules: ['worded'] }, 3],
  ['Bot', { opponent: 'bot' }, 5],
  ['Bot', { opponent: 'bot', languageName: 'polish' }, 5],
]) {
  test(`a slider stays put whatever its value is called: ${JSON.stringify(props)}`, async ({
    mount,
  }) => {
    const game = await mount(props, { width: 390 });
    const slider = game.root.getByRole('slider', { name });
    const box = await slider.boundingBox();
    for (let stop = 0; stop < stops; stop++) {
      await slider.fill(`${stop}`);
      expect(await slider.boundingBox()).toEqual(box);
    }
  });
}

for (const rules of ['zen', 'modern']) {
  test(`the line under the headings of a narrow score table has no gap in ${rules}`, async ({
    mount,
  }) => {
    const game = await mount({ rules: [rules], own: 'failingSource' }, { width: 300 });
    await game.button('High scores').click();
    const headings = game.root.locator('th:nth-child(n + 4)');
    await expect(headings.last()).toHaveText('Date');
    const boxes = await headings.evaluateAll((all) =>
      all.map((th) => th.getBoundingClientRect().toJSON()),
    );
    for (const [index, { left }] of boxes.slice(1).entries())
      expect(left).toBeCloseTo(boxes[index].right);
  });
}
