import { expect } from '@playwright/test';
import { test as allowingErrors } from '../reused-window.ts';
import {
  button,
  expectStatus,
  gameOn,
  openFrozen,
  PHONE,
  pressKeys,
  readClipboard,
  tabTo,
  test,
} from './site.ts';
import { BETWEEN_PIECES_MS } from './twin.ts';

// Four rows with a gap of six, and the quiz #Q=[T](I)LJOSZ.
const QUIZ = 'v115@9gD8FeD8FeD8FeD8PeAgWaAFLDmClcJSAVztSAVG88?A4N88AZiHgCzXBAA';
// The same rows alone.
const BOARD = 'v115@9gD8FeD8FeD8FeD8PeAgH';

// An L, an O and a J, which clear nothing.
const OPENING = 'v115@vhCKJJzEJ+KJ';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const cell = (page, column, row) => button(page, `Column ${column}, row ${row}`);
const filled = (page) => page.getByRole('button', { pressed: true });
const verdict = (page) => page.locator('.verdict');

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function paste(page, text) {
  await page.getByLabel('Fumen or puzzle link').fill(text);
  await pressKeys(page, 'Enter');
}

test('a puzzle is drawn by mouse, shared, and solved from its link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFrozen(page, '#/editor');
  await expect(button(page, 'Try it')).toBeDisabled();
  // One jump of the mouse fills the cells between.
  await cell(page, 1, 20).hover();
  await page.mouse.down();
  await cell(page, 10, 20).hover({ force: true });
  await page.mouse.up();
  await button(page, 'Add I2').click();
  await expect(verdict(page)).toContainText('full already');
  for (const column of [5, 6]) await cell(page, column, 20).click();
  await page.getByRole('radio', { name: 'Empty board' }).check();
  await expect(verdict(page)).toHaveText('Empty the board with 1 piece.');

  await button(page, 'Clear').click();
  await expect(filled(page)).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await expect(filled(page)).toHaveCount(8);

  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const copied = await readClipboard(page);
  await page.goto(copied.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(copied);
  await expect(gameOn(page)).toBeFocused();
  await pressKeys(page, 'Space');
  await expect(page.getByText('Solved!')).toBeVisible();
  await pressKeys(page, 'Enter');
  await expect(filled(page)).toHaveCount(8);
});

test('a puzzle is drawn and tried by keys alone', async ({ page }) => {
  await openFrozen(page, '#/editor');
  await tabTo(page, cell(page, 1, 20));
  await pressKeys(page, 'Space', ...Array(5).fill('Shift+ArrowRight'));
  await expect(filled(page)).toHaveCount(6);
  await tabTo(page, page.getByRole('radio', { name: 'Classic' }));
  await pressKeys(page, 'ArrowLeft');
  await tabTo(page, button(page, 'Add I'));
  await pressKeys(page, 'Enter', 'Enter');
  await tabTo(page, button(page, 'Remove I, piece 2'));
  await pressKeys(page, 'Enter');
  await expect(button(page, 'Remove I, piece 1')).toBeFocused();

  await tabTo(page, page.getByLabel('Rows to clear'));
  await pressKeys(page, 'ArrowUp');
  await expect(verdict(page)).toContainText('at least 14 cells');
  await pressKeys(page, 'ArrowDown', 'Tab', 'Enter');
  await expect(page).toHaveTitle('Modern puzzle · Minofall');
  await pressKeys(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
  await expect(page.getByText('Solved!')).toBeVisible();
});

test('a title and colours, painted by keys, arrive with the link', async ({ page }) => {
  const title = '<b>Żółw</b> & 亀 🐢 100%';
  await page.goto('#/editor');
  await cell(page, 1, 20).focus();
  await pressKeys(page, 'Digit4', 'Space', 'Shift+ArrowRight', 'ArrowRight', 'Digit6', 'Space');
  await expect(page.getByRole('radio', { name: 'Blue' })).toBeChecked();
  await expect(cell(page, 2, 20)).toHaveAccessibleDescription('Teal');
  await page.getByLabel('Title', { exact: true }).pressSequentially(title);
  await button(page, 'Add O').click();
  await page.getByRole('radio', { name: 'None' }).check();
  await button(page, 'Try it').click();
  await page.reload();
  await expect(page).toHaveTitle(`${title} · Minofall`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.locator('.minofall-stack > *')).toHaveCount(2);
  await button(page, 'Share or edit').click();
  await link(page, 'Edit the puzzle').click();
  await expect(cell(page, 3, 20)).toHaveAccessibleDescription('Blue');
});

test('a goal that is out of reach gets no link, and an old link to one still plays', async ({
  page,
}) => {
  const old = 'mfp1-classic-score999999-o.o-ufuf-au01zs';
  await page.goto(`#/editor?puzzle=${old}`);
  await expect(verdict(page)).toHaveText('These pieces are worth 4 points at most on this board.');
  await expect(button(page, 'Copy link')).toHaveCount(0);
  await page.getByLabel('Points to score').fill('4');
  await expect(button(page, 'Copy link')).toBeVisible();
  await page.goto(`#/puzzle?puzzle=${old}&from=fumen`);
  await expectStatus(page, 'playing');
  await expect(gameOn(page)).toContainText('This puzzle cannot be won.');
  await expect(page.locator('.game-notes')).toHaveCount(0);
});

test('a fumen is shown, then played or edited, with its reader loaded on demand', async ({
  page,
}) => {
  const readers = [];
  page.on('request', (request) => /fumen-.*\.js/.test(request.url()) && readers.push(request));
  await page.goto('#/editor');
  await paste(page, QUIZ.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await paste(page, '<b>hello</b>');
  await expect(page.getByRole('alert')).toContainText('holds no fumen');
  expect(readers).toHaveLength(0);

  await paste(page, BOARD);
  await expect(page.getByText('It has a board, but no pieces.')).toBeVisible();
  await link(page, 'Edit').click();
  await expect(filled(page)).toHaveCount(16);
  expect(readers).toHaveLength(1);

  await paste(page, `Look: <https://fumen.zui.jp/?${QUIZ.replace('?', '?\n')}> good luck`);
  await link(page, 'Play from here').click();
  await expect(gameOn(page)).toContainText('Play freely with 7 pieces.');
  const next = page.getByRole('list', { name: 'Next pieces' }).getByRole('listitem');
  await expect(next).toHaveText(['I', 'L', 'J', 'O', 'S', 'Z']);
});

test('an opening is paged through, and its shape is built from a page', async ({ page }) => {
  // A chat has taken the escape from the code's plus sign.
  await openFrozen(page, `#/puzzle?fumen=${OPENING}`);
  const heading = page.getByRole('heading', { level: 1 });
  await expect(page.getByText('Build the outlined shape with 3 pieces.')).toBeVisible();
  await button(page, 'Next page').click();
  await pressKeys(page, 'ArrowRight', 'ArrowRight');
  await page.reload();
  await expect(heading).toContainText('Page 3 of 3');
  await link(page, 'Play from here').click();
  await expect(gameOn(page)).toBeFocused();
  await pressKeys(page, 'Space');
  await expect(gameOn(page)).toContainText('Out of pieces');
  await button(page, 'Retry').click();
  await page.clock.runFor(BETWEEN_PIECES_MS);
  await pressKeys(page, 'KeyZ', ...Array(18).fill('ArrowDown'), 'ArrowLeft', 'Space');
  await expect(page.getByText('Solved!')).toBeVisible();
  await pressKeys(page, 'Enter');
  await expect(heading).toContainText('Page 3 of 3');
});

allowingErrors('a fumen reader that cannot be loaded is reported', async ({ page }) => {
  await page.route('**/fumen-*.js', (route) => route.abort());
  await page.goto('#/puzzle');
  await paste(page, QUIZ);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByLabel('Fumen or puzzle link')).toHaveValue(QUIZ);
  await page.unrouteAll();
  await button(page, 'Open').click();
  await expect(page).toHaveTitle('Fumen · Minofall');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws without scrolling, and a tap erases', async ({ page, context }) => {
    await page.goto('#/editor');
    const touch = await context.newCDPSession(page);
    const send = (type, ...touchPoints) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', await middleOf(cell(page, 2, 20)));
    await send('touchMove', await middleOf(cell(page, 2, 15)));
    await send('touchEnd');
    await expect(filled(page)).toHaveCount(6);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await cell(page, 2, 17).tap();
    await expect(filled(page)).toHaveCount(5);
    await page.getByRole('radio', { name: 'Pink' }).tap();
    await cell(page, 2, 20).tap();
    await expect(cell(page, 2, 20)).toHaveAccessibleDescription('Pink');
  });
});
