import { expect } from '@playwright/test';
import { LESSONS, lessonOf } from '../../apps/demo/src/lessons/lessons.ts';
import { runsOf } from '../../apps/demo/src/puzzles/solution.ts';
import { fingersOn, middleOf } from '../component/fingers.ts';
import { casesOf, MATRIX, RELEASE_ONLY } from '../matrix.ts';
import { button, expectStatus, gameOn, openFrozen, PHONE, pressKeys, test } from './site.ts';
import { ARROW_KEYS, BETWEEN_PIECES_MS } from './twin.ts';

const status = (page) => page.locator('.puzzle-status, .solved-card');
const stored = (page) => page.evaluate(() => localStorage.getItem('minofall.demo.lessons'));

const LONG_PRESS_MS = 600;

/** A solution as presses: a tap, or one long press for a run of moves in a step that is held. */
const pressesOf = (id) =>
  lessonOf(id).solution.flatMap((step) =>
    runsOf(step).flatMap(({ action, count }) =>
      step.isHeld && count > 1 ? { action, ms: LONG_PRESS_MS } : Array(count).fill({ action }),
    ),
  );

/** Holds each key for as long as a person does. */
async function play(page, presses, tapMs = 80) {
  await expect(gameOn(page)).toBeFocused();
  for (const { action, ms = tapMs } of presses) {
    if (action === 'hardDrop') await page.clock.runFor(BETWEEN_PIECES_MS);
    await page.keyboard.down(ARROW_KEYS[action]);
    await page.clock.runFor(ms);
    await page.keyboard.up(ARROW_KEYS[action]);
  }
}

async function solveEveryLesson(page, solve, goOn) {
  for (const { id, title, learnt } of LESSONS) {
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await solve(pressesOf(id));
    await expect(status(page), id).toContainText(learnt);
    await goOn();
  }
  await expect(page).toHaveURL(/#\/play\/classic$/);
  await page.goto('#/learn');
  await page.reload();
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(LESSONS.length);
}

/** Lets time pass until the status line says this. */
function watchUntil(page, text) {
  return expect(async () => {
    await page.clock.runFor(400);
    expect(await status(page).textContent()).toMatch(text);
  }).toPass({ intervals: [0] });
}

for (const tapMs of casesOf([130], [60])) {
  test(
    `by keys alone, held for ${tapMs} ms, every lesson is solved and remembered`,
    MATRIX,
    async ({ page }) => {
      await openFrozen(page, '#/');
      await page.getByRole('link', { name: 'Learn', exact: true }).first().press('Enter');
      await page.getByRole('link', { name: 'Begin' }).press('Enter');
      await solveEveryLesson(
        page,
        (presses) => play(page, presses, tapMs),
        () => pressKeys(page, 'Enter'),
      );
    },
  );
}

test('a mistake is undone or retried, and a win after an undo counts', async ({ page }) => {
  await openFrozen(page, '#/learn/red-dot');
  await expect(button(page, 'Undo')).toBeDisabled();
  for (const name of ['Retry', 'Undo']) {
    await play(page, [{ action: 'hardDrop' }]);
    await expect(status(page)).toContainText('Out of pieces');
    await button(page, name).click();
    await expect(status(page)).toHaveText('Clear 2 rows with 1 piece.');
  }
  await play(page, pressesOf('red-dot'));
  await expect(page.getByText('1 of 17 solved')).toBeVisible();
  await pressKeys(page, 'KeyU');
  await expect(gameOn(page)).toBeFocused();
  await expectStatus(page, 'playing');
});

test('a win by taps does not solve the lesson that counts presses', async ({ page }) => {
  await openFrozen(page, '#/learn/fewer-keys');
  await expect(status(page)).toHaveText('Clear 2 rows with 5 presses.');
  const actions = lessonOf('fewer-keys').solution.flatMap((step) => step.actions);
  await play(
    page,
    actions.map((action) => ({ action })),
  );
  await expect(status(page)).toHaveText('Too many presses. Retry.');
  expect(await stored(page)).toBeNull();
});

test('keys work after a click on any plain text, and Enter still goes on', async ({ page }) => {
  await openFrozen(page, '#/learn/red-dot');
  const plain = [
    '.puzzle-title',
    '.puzzle-text p >> nth=1',
    '.puzzle-keys',
    '.game-bar .header-middle',
  ];
  for (const selector of plain) {
    await page.locator(selector).click();
    await expect(gameOn(page), selector).toBeFocused();
  }
  await play(page, pressesOf('red-dot'));
  for (const selector of [...plain, '.solved-card p', '.puzzle-board']) {
    await page.locator(selector).dblclick();
    await expect(button(page, 'Next: Two dots'), selector).toBeFocused();
  }
  await pressKeys(page, 'Enter');
  await expect(page).toHaveURL(/two-dots$/);
});

test('a lesson lists only the keys that it needs, as the player has set them', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem(
      'minofall.settings',
      JSON.stringify({ version: 1, keys: { rotateCw: ['KeyW'] } }),
    );
  });
  await page.goto('#/learn/red-dot');
  const keys = page.getByRole('list', { name: 'Keys' }).getByRole('listitem');
  await expect(keys).toHaveText(['WTurn', 'SpaceDrop', /Undo$/]);
});

test('"Show me" names each step, stops at a key, and is not counted', async ({ page }) => {
  await openFrozen(page, '#/learn/red-dot');
  await button(page, 'Show me').click();
  await expect(status(page)).toHaveText(/^Turn once.*↑ Turn/);
  await watchUntil(page, /Turn again/);
  await pressKeys(page, 'Space');
  await page.clock.runFor(3000);
  await expect(status(page)).toHaveText('Clear 2 rows with 1 piece.');

  await button(page, 'Show me').press('Enter');
  await watchUntil(page, /Now solve it yourself/);
  await expect(gameOn(page)).toContainText(/Rows left\s*0/);
  expect(await stored(page)).toBeNull();

  await button(page, 'My turn').click();
  await play(page, pressesOf('red-dot'));
  await expect(status(page)).toContainText('Solved!');
});

test('another tab sees progress, and unreadable progress is left alone', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('#/learn');
  await expect(other.getByText('0 of 17 solved')).toBeVisible();
  await openFrozen(page, '#/learn/red-dot');
  await play(page, pressesOf('red-dot'));
  await expect(other.getByText('1 of 17 solved')).toBeVisible();

  await other.evaluate(() => localStorage.setItem('minofall.demo.lessons', '{"version":2}'));
  await expect(page.getByText('Progress cannot be saved')).toBeVisible();
  await pressKeys(page, 'Enter');
  await play(page, pressesOf('two-dots'));
  await expect(page.getByText('1 of 17 solved')).toBeVisible();
  expect(await stored(page)).toBe('{"version":2}');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('each lesson has its text, board and buttons in view', async ({ page }) => {
    for (const { id, text } of LESSONS) {
      await page.goto(`#/learn/${id}`);
      const parts = [page.getByText(text), page.locator('.puzzle-board'), button(page, 'Drop')];
      for (const part of parts) await expect(part, id).toBeInViewport({ ratio: 1 });
      const [show, drop] = await Promise.all(
        ['Show me', 'Drop'].map((name) => button(page, name).boundingBox()),
      );
      expect(show.y + show.height, id).toBeLessThanOrEqual(drop.y);
    }
  });

  test(
    'every lesson is solved on the buttons, with taps of 60 and 130 ms in turn',
    RELEASE_ONLY,
    async ({ page }) => {
      await openFrozen(page, `#/learn/${LESSONS[0].id}`);
      const [finger] = await fingersOn(page);
      async function solve(presses) {
        for (const [index, { action, ms }] of presses.entries()) {
          if (action === 'hardDrop') await page.clock.runFor(BETWEEN_PIECES_MS);
          await finger.down(await middleOf(page.locator(`button[data-command=${action}]`)));
          await page.clock.runFor(ms ?? (index % 2 ? 60 : 130));
          await finger.up();
        }
      }
      await solveEveryLesson(page, solve, () => status(page).locator('.primary').tap());
    },
  );

  test('a tap stops a show without moving the piece, and taps solve the lesson', async ({
    page,
  }) => {
    await openFrozen(page, '#/learn/red-dot');
    await expect(page.getByText('Drag to move')).toBeVisible();
    await button(page, 'Show me').tap();
    await watchUntil(page, /Turn again/);
    await expect(page.locator('[data-gesture]')).toBeHidden();
    await page.locator('.puzzle-board').tap();
    await expect(button(page, 'Show me')).toBeVisible();
    for (const name of ['Turn', 'Turn', 'Drop']) await button(page, name).tap();
    await expect(status(page)).toContainText('Solved!');
    for (const name of ['Retry', 'Turn', 'Turn', 'Drop']) await button(page, name).tap();
    await button(page, 'Next: Two dots').tap();
    await expect(page).toHaveURL(/#\/learn\/two-dots$/);
  });
});
