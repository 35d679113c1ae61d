import { createGame } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { expect } from '@playwright/test';
import { expectStatus, gameOn } from './site.ts';

export const ARROW_KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
  rotateCw: 'ArrowUp',
  rotateCcw: 'KeyZ',
  rotate180: 'KeyA',
  hold: 'KeyC',
};

// Longer than the wait that guards the drop key after a lock, and shorter than any first fall.
export const BETWEEN_PIECES_MS = 150;

// After a game, its keys are dead for a moment, in case they are still being mashed.
const AFTER_GAME_MS = 1000;

/** Plays the page's game by its keys, and the same game in Node to know what it must show. */
export function twinOf(page, options, keys = ARROW_KEYS) {
  const game = createGame(options);
  const bot = createBot({ strength: 'fast' });

  async function wait(ms) {
    game.advance(ms);
    await page.clock.runFor(ms);
  }

  async function place(actions = bot.plan(game).actions) {
    await wait(BETWEEN_PIECES_MS);
    for (const action of actions) {
      game.dispatch(action);
      await page.keyboard.press(keys[action]);
    }
    while (game.getState().phase?.endsWith('Delay')) await wait(BETWEEN_PIECES_MS);
  }

  /** The actions that lock the piece straight below where it is. */
  function drop() {
    if (game.settings.rules.actions.includes('hardDrop')) return ['hardDrop'];
    const trial = game.clone();
    const actions = [];
    while (trial.getStats().pieces === game.getStats().pieces) {
      trial.dispatch('softDrop');
      actions.push('softDrop');
    }
    return actions;
  }

  return {
    state: () => game.getState(),
    place,
    async clearRow() {
      const { lines } = game.getState();
      while (game.getState().lines === lines) await place();
    },
    async lose() {
      while (game.getState().status !== 'over') await place(drop());
      await expectStatus(page, 'over');
      await gameOn(page).locator('[data-screen]').first().waitFor();
      await page.clock.runFor(AFTER_GAME_MS);
    },
    async expectSameScore(shown = gameOn(page)) {
      const { score, lines } = game.getState();
      await expect(shown.locator('.minofall-stat')).toContainText([
        new RegExp(`^Score${score.toLocaleString('en')}$`),
        new RegExp(`^Rows${lines}$`),
      ]);
    },
  };
}
