import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { type GameStory, gameMeta, latest } from '../../.storybook/support/game-meta';
import { expectBottom, find, findGame, press } from '../../.storybook/support/play';
import { preset } from '../../.storybook/support/presets';

/** The options of the classic rules that have no prop of their own. They combine freely. */
export default {
  ...gameMeta,
  title: 'Games/Classic options',
  component: Tetris,
  args: { ...gameMeta.args, autoStart: true },
} satisfies Meta<typeof Tetris>;

/** `ghost` outlines where the piece would land. */
export const Ghost: GameStory = {
  args: { rules: preset.rules('ghost') },
  async play({ canvasElement }) {
    const ghost = (await find(canvasElement, '.minofall-ghost')).getBoundingClientRect();
    const well = (await find(canvasElement, '.minofall-well')).getBoundingClientRect();
    await expect(well.bottom - ghost.bottom).toBeLessThan(well.height / 20);
  },
};

/** `hold` lets the player put a piece aside, with C. */
export const Hold: GameStory = {
  args: { rules: preset.rules('hold'), queue: ['S', 'T', 'L'] },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'KeyC');
    await expect(await canvas.findByRole('img', { name: 'S' })).toBeVisible();
  },
};

/** `lockDelay` lets a piece rest and slide for some milliseconds before it locks. */
export const LockDelay: GameStory = {
  args: { rules: preset.rules('lockDelay'), queue: ['O'], pace: 0.5 },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    while (latest.game.getState().piece?.y !== 18) latest.game.dispatch('softDrop');
    latest.game.dispatch('left');
    await expectBottom('...@@.....', '...@@.....');
  },
};

/** `randomizer: 'bag'` deals every piece once before any comes again. */
export const Bag: GameStory = {
  args: { rules: preset.rules('bag') },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    const { piece, next } = latest.game.getState();
    const names = [piece, ...next].map((block) => block?.name);
    await expect(names.sort().join('')).toBe('IJLOSTZ');
  },
};

/** `preview` shows 0 to 6 pieces ahead. */
export const Preview: GameStory = {
  args: { rules: preset.rules('preview'), queue: ['T', 'S', 'I', 'L'] },
  async play({ canvas }) {
    await expect(await canvas.findByRole('img', { name: 'S, I, L' })).toBeVisible();
  },
};

/** `width` is 4 to 30 columns, and `height` 4 to 100 rows. Cells stay square. */
export const BoardSize: GameStory = {
  name: 'Board size',
  args: { rules: preset.rules('wide') },
  async play({ canvasElement }) {
    const { width, height } = (await find(canvasElement, '.minofall-well')).getBoundingClientRect();
    await expect(width / height).toBeCloseTo(16 / 12, 1);
  },
};
