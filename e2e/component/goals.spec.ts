import { createGame, modernRules } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { verifyReplay } from '@minofall/engine/replay';
import { RELEASE_ONLY } from '../matrix.ts';
import { expect, expectNoViolations, IN_PLAY, ONE_ROW, test } from './fixtures.ts';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
  rotateCw: 'KeyX',
  rotateCcw: 'KeyZ',
  hold: 'KeyC',
};
const COUNTDOWN_MS = 1800;

const replayOf = (page) => page.evaluate(() => host.games[0].result.getReplay());

// The demo's tests play the classic and the modern game to their results.
for (const rules of ['console', 'quatris']) {
  test(`the ${rules} game is played by keys to its result`, async ({ page, mount, wait }) => {
    const game = await mount({ ...IN_PLAY, rules: [rules] });
    while ((await game.state()).status === 'playing') {
      await wait(200);
      await page.keyboard.down('Space');
      await wait(90);
      await page.keyboard.up('Space');
    }
    const result = game.root.getByRole('group', { name: 'Game over' });
    await expect(result).toContainText(`${(await game.state()).score} points`);
  });
}

test(
  'a race of 40 rows is won by keys, ranked by its time, and verified in Node',
  RELEASE_ONLY,
  async ({ page, mount, wait }) => {
    test.slow();
    const race = { seed: 'race', goal: { lines: 40 } };
    const game = await mount({ ...race, rules: ['modern'] });
    await game.button('Start').click();
    await expect(game.root).toHaveAttribute('data-countdown', '3');
    await wait(COUNTDOWN_MS, 10);

    // The same game runs here, to tell which keys to press.
    const twin = createGame({ ...race, rules: modernRules() });
    const bot = createBot();
    while (twin.getState().status === 'playing') {
      await wait(150, 20);
      twin.advance(150);
      for (const action of bot.plan(twin).actions) {
        await page.keyboard.press(KEYS[action]);
        twin.dispatch(action);
      }
    }

    const time = twin.getTime();
    const shown = `0:${(time / 1000).toFixed(3)}`;
    await expect(game.root.getByRole('group', { name: 'You won' })).toContainText(shown);
    await expect(game.root.locator('tr[aria-current]')).toContainText(`1Player${shown}`);
    await expectNoViolations(page);
    const verified = verifyReplay(await replayOf(page), {
      expect: { ...race, rules: modernRules() },
    });
    expect(verified).toMatchObject({ ok: true, outcome: 'won', duration: time, assists: [] });
    expect(verified.lines).toBeGreaterThanOrEqual(40);
  },
);

for (const perSecond of [30, 144]) {
  test(`a time limit is exact at ${perSecond} frames a second`, async ({ page, mount, wait }) => {
    const contest = { seed: 1, limit: { time: 2345 } };
    const game = await mount({ ...contest, autoStart: true, autoFocus: true });
    await wait(COUNTDOWN_MS + 3000, perSecond);
    await expect(game.root.getByRole('group', { name: 'Time is up' })).toBeVisible();
    await expect(game.root.getByRole('timer')).toHaveText('0:00.0');
    const verified = verifyReplay(await replayOf(page), { expect: contest });
    expect(verified).toMatchObject({ ok: true, outcome: 'timeUp', duration: 2345 });
  });
}

test('a race that is resumed out of sight has its clock running', async ({ page, mount, wait }) => {
  const race = { goal: { lines: 40 }, countdown: false };
  const game = await mount({ ...race, autoStart: true, autoFocus: true });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await game.hasStatus('paused');
  await page.keyboard.press('KeyP');
  await game.hasStatus('playing');
  await wait(1000);
  expect(await game.call('getTime')).toBe(1000);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  for (const box of [
    { width: 360, height: 600 },
    { width: 240, height: 320 },
  ]) {
    test(`a tap undoes a piece at ${box.width}×${box.height}`, async ({ page, mount }) => {
      const puzzle = { ...ONE_ROW, goal: { lines: 2 }, limit: { pieces: 2 }, undo: true };
      const game = await mount({ ...puzzle, rules: ['modern'], autoStart: true }, box);
      await game.button('Drop').tap();
      await expect(game.root.locator('[data-stat=piecesLeft]')).toHaveText('1');
      await game.button('Undo').tap();
      await expect(game.root.getByRole('alert')).toContainText('not ranked');
      await game.button('Undo').tap();
      await expect(game.root.locator('[data-stat=piecesLeft]')).toHaveText('2');
      await expectNoViolations(page);
    });
  }
});
