import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TWO_ROWS } from '../../.storybook/support/boards';
import { type GameStory, gameMeta, latest } from '../../.storybook/support/game-meta';
import { expectStat, find, findGame, press } from '../../.storybook/support/play';
import { showFile } from '../../.storybook/support/snippet';
import { SavedGame } from '../recipes/SavedGame';
import savedGameCode from '../recipes/SavedGame.tsx?raw';

/**
 * High scores go to `localStorage`, in a top ten for each kind of game. Nothing is written before
 * there is something to keep. Every story here has a `storage` in memory, and leaves no trace.
 */
export default { ...gameMeta, title: 'Props/Storage', component: Tetris } satisfies Meta<
  typeof Tetris
>;

async function scoreAndEnd(canvasElement: HTMLElement): Promise<void> {
  await press(canvasElement, 'Space');
  latest.game.end();
  await find(canvasElement, '[data-status="over"] [data-screen]');
}

/** `highScores={false}` asks for no name and stores nothing. */
export const HighScores: GameStory = {
  args: { highScores: false, ...TWO_ROWS },
  async play({ canvas, canvasElement }) {
    await scoreAndEnd(canvasElement);
    await expect(canvas.queryByRole('textbox')).toBeNull();
    await expect(latest.storage.getItem('minofall.scores')).toBeNull();
  },
};

/** `scoresKey` keeps the scores of two games on one site, or of two players, apart. */
export const ScoresKey: GameStory = {
  args: { scoresKey: 'arcade.scores', ...TWO_ROWS },
  async play({ canvas, canvasElement, userEvent }) {
    await scoreAndEnd(canvasElement);
    (await canvas.findByRole('textbox')).focus();
    await userEvent.keyboard('Kit{Enter}');
    await expect(canvas.getByRole('row', { current: true })).toHaveTextContent('Kit');
    await expect(latest.storage.getItem('arcade.scores')).toContain('Kit');
    await expect(latest.storage.getItem('minofall.scores')).toBeNull();
  },
};

/**
 * `persistKey` keeps the game in play, which comes back paused. `storage` is any object with
 * `getItem` and `setItem`, such as `sessionStorage`.
 */
export const PersistKeyAndStorage: GameStory = {
  name: 'Persist Key and Storage',
  render: () => <SavedGame />,
  parameters: { ...showFile(savedGameCode), controls: { disable: true }, frame: false },
  async play({ canvas, canvasElement, userEvent }) {
    await press(canvasElement, 'Space');
    const points = Number(canvasElement.querySelector('[data-stat="score"]')?.textContent);
    await expect(points).toBeGreaterThan(0);
    await userEvent.click(canvas.getByRole('button', { name: 'Close the game' }));
    await expect(canvas.queryByRole('application')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Open the game' }));
    await findGame(canvasElement, 'paused');
    await expectStat(canvasElement, 'score', points);
  },
};
