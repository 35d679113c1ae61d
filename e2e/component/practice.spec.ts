import { casesOf, MATRIX } from '../matrix.ts';
import { expect, expectNoViolations, IN_PLAY, test } from './fixtures.ts';
import { findMisfits } from './misfits.ts';

/** Dropped where it enters, the first piece covers a deep well. */
const BLUNDER = {
  ...IN_PLAY,
  rules: ['modern'],
  board: ['####.#####', '####.#####', '####.#####'],
  queue: ['O', 'I', 'O', 'O'],
  defaultSettings: { practice: 'all' },
};
const EMPTY = { ...BLUNDER, board: undefined, queue: ['O', 'O', 'O'] };

const noteOf = ({ root }) => root.locator('.minofall-practice-note');

/** The coach's code has arrived, and has begun to watch. */
async function practise(mount, props, box?) {
  const game = await mount(props, box);
  await expect(game.root.locator('.minofall-unranked')).toBeAttached();
  return game;
}

async function hold(page, wait, key, ms = 90) {
  await page.keyboard.down(key);
  await wait(ms);
  await page.keyboard.up(key);
  await wait(120);
}

/** Where the parts are, and what the note covers or cuts off. */
function measure(root) {
  const note = root.querySelector('.minofall-practice-note');
  const own = note.getBoundingClientRect();
  const frame = root.getBoundingClientRect();
  const parts = [...root.querySelectorAll('.minofall-well, .minofall-panel, .minofall-icon, li')];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meets = ({ left, right, top, bottom }) =>
    Math.min(right, own.right) - Math.max(left, own.left) > 1 &&
    Math.min(bottom, own.bottom) - Math.max(top, own.top) > 1;
  const isShown = (part) =>
    part.parentElement.getBoundingClientRect().right > part.getBoundingClientRect().left;
  const covered = parts.filter((part, index) => isShown(part) && meets(boxes[index]));
  const isCut = note.scrollHeight > note.clientHeight || note.scrollWidth > note.clientWidth;
  const isOutside = own.bottom > frame.bottom || own.top < frame.top || own.right > frame.right;
  const next = root.querySelector('.minofall-previews').getBoundingClientRect();
  return {
    places: boxes.map(({ x, y, width, height }) => [x, y, width, height]),
    faults: [
      ...covered.map((part) => `covers ${part.dataset.command ?? part.getAttribute('class')}`),
      ...(isCut || isOutside ? ['is cut off'] : []),
      ...(next.height < 20 ? ['leaves no room for the next piece'] : []),
    ],
  };
}

const SIZES = casesOf(
  [
    { width: 240, height: 320, hasTouch: false },
    { width: 320, height: 480, hasTouch: true },
    { width: 844, height: 390, hasTouch: true },
  ],
  [
    { width: 600, height: 560, hasTouch: false },
    { width: 1280, height: 800, hasTouch: false },
    { width: 360, height: 560, hasTouch: true },
    { width: 360, height: 640, hasTouch: true },
  ],
);

for (const { hasTouch, ...box } of SIZES) {
  test.describe(`in ${box.width}×${box.height}`, MATRIX, () => {
    test.use({ viewport: box, hasTouch, isMobile: hasTouch });

    test('a mistake moves and covers nothing, and its Undo gives the keys back', async ({
      page,
      mount,
      wait,
    }) => {
      const game = await practise(mount, BLUNDER, box);
      const { places } = await game.root.evaluate(measure);
      await hold(page, wait, 'Space');
      await expect(noteOf(game)).toContainText('That blocks the last gap in 3 rows.');
      expect(await game.root.evaluate(measure)).toEqual({ places, faults: [] });
      await expect(game.root).toBeFocused();
      await expectNoViolations(page);

      await noteOf(game).getByRole('button', { name: 'Undo' })[hasTouch ? 'tap' : 'click']();
      await expect(game.root.locator('.minofall-target')).toBeVisible();
      await expect(game.root).toBeFocused();
      expect(await game.piece()).toMatchObject({ name: 'O', rotation: 0 });
    });

    test('a long note fits beside a goal, in Polish', async ({ page, mount, wait }) => {
      const game = await practise(
        mount,
        { ...EMPTY, languageName: 'polish', goal: { lines: 40 }, countdown: false },
        box,
      );
      for (const key of [...Array(4).fill('ArrowLeft'), 'ArrowRight', 'Space'])
        await hold(page, wait, key);
      await expect(noteOf(game)).toHaveAttribute('data-note', 'keys');
      expect((await game.root.evaluate(measure)).faults).toEqual([]);
      expect(await game.root.evaluate(findMisfits)).toEqual([]);
    });
  });
}

test('a key that is held to the wall wastes nothing, and taps to the wall do', async ({
  page,
  mount,
  wait,
}) => {
  const game = await practise(mount, { ...EMPTY, gravity: false });
  await page.evaluate(() => {
    window.told = [];
    const region = document.querySelector('.minofall-practice [aria-live]');
    new MutationObserver(() => region.textContent && told.push(region.textContent)).observe(
      region,
      { childList: true },
    );
  });
  await hold(page, wait, 'ArrowLeft', 900);
  await hold(page, wait, 'Space');
  for (const key of [...Array(4).fill('ArrowRight'), 'Space']) await hold(page, wait, key);
  await expect
    .poll(() => page.evaluate(() => told))
    .toEqual(['4 presses. Shorter: keep Right pressed.']);

  await hold(page, wait, 'KeyU');
  await expect(noteOf(game)).toHaveText('Try this: keep Right pressed.');
  expect((await game.state()).board.flat().filter(Boolean)).toHaveLength(4);
});

for (const flexDirection of ['row', 'row-reverse']) {
  test(`in a host's own ${flexDirection}, a note is beside the board`, async ({ page, wait }) => {
    const style = { display: 'flex', flexDirection, width: 420 };
    const props = { ...BLUNDER, rules: undefined, style };
    await page.evaluate((given) => host.placings.ownLayout(given), props);
    const root = page.locator('[data-minofall]');
    await expect(root.locator('.minofall-unranked')).toBeAttached();
    await hold(page, wait, 'Space');
    await expect(noteOf({ root }).getByRole('button', { name: 'Undo', exact: true })).toBeVisible();

    const [frame, board, note] = await Promise.all(
      [root, root.locator('.minofall-board'), noteOf({ root })].map((each) => each.boundingBox()),
    );
    const sharedWidth = ({ x, width }) =>
      Math.round(Math.max(0, Math.min(x + width, note.x + note.width) - Math.max(x, note.x)));
    expect([board, frame].map(sharedWidth)).toEqual([0, Math.round(note.width)]);
  });
}
