import { test as allowingErrors, expect } from '@playwright/test';
import {
  button,
  gameOn,
  openFrozen,
  PHONE,
  pressKeys,
  readClipboard,
  tabTo,
  test,
} from './site.ts';

// Four rows with a gap of six, and the quiz #Q=[T](I)LJOSZ.
const QUIZ = 'v115@9gD8FeD8FeD8FeD8PeAgWaAFLDmClcJSAVztSAVG88?A4N88AZiHgCzXBAA';
// The same rows alone.
const BOARD = 'v115@9gD8FeD8FeD8FeD8PeAgH';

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
  const link = await readClipboard(page);
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(link);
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
  await pressKeys(page, 'Tab', 'ArrowLeft');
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

test('a fumen opens as a puzzle or in the editor, with its reader loaded on demand', async ({
  page,
}) => {
  const readers = [];
  page.on('request', (request) => request.url().includes('fumen') && readers.push(request));
  await page.goto('#/editor');
  await paste(page, QUIZ.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await paste(page, '<b>hello</b>');
  await expect(page.getByRole('alert')).toContainText('holds no fumen');
  expect(readers).toHaveLength(0);

  await paste(page, BOARD);
  await expect(page.getByRole('alert')).toContainText('This fumen has no pieces');
  await expect(filled(page)).toHaveCount(16);
  expect(readers).toHaveLength(1);

  await paste(page, `Look: <https://fumen.zui.jp/?${QUIZ.replace('?', '?\n')}> good luck`);
  await expect(gameOn(page)).toContainText('Empty the board with 7 pieces.');
  const next = page.getByRole('list', { name: 'Next pieces' }).getByRole('listitem');
  await expect(next).toHaveText(['I', 'L', 'J', 'O', 'S', 'Z']);
});

allowingErrors('a fumen reader that cannot be loaded is reported', async ({ page }) => {
  await page.route('**/fumen-*.js', (route) => route.abort());
  await page.goto('#/puzzle');
  await paste(page, QUIZ);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByLabel('Fumen or puzzle link')).toHaveValue(QUIZ);
  await page.unrouteAll();
  await button(page, 'Open').click();
  await expect(page).toHaveTitle('Modern puzzle · Minofall');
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
  });
});
