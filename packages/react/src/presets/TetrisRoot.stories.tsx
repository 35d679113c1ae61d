import { TetrisBoard, TetrisOverlay, TetrisRoot, TetrisStats } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { type GameStory, gameMeta } from '../../../../.storybook/support/game-meta';
import { withParts } from '../../../../.storybook/support/parts';
import { findGame } from '../../../../.storybook/support/play';

export default {
  ...gameMeta,
  title: 'Components/TetrisRoot',
  component: TetrisRoot,
  tags: ['!autodocs'],
} satisfies Meta<typeof TetrisRoot>;

/** The least that makes a whole game: a board, the screens and a score. */
export const Playground: GameStory = {
  ...withParts([TetrisBoard, TetrisStats, TetrisOverlay], { gridAutoFlow: 'column' }),
  async play({ canvas, canvasElement }) {
    await findGame(canvasElement, 'ready');
    await expect(canvas.getByRole('button', { name: 'Start' })).toBeVisible();
    await expect(canvas.queryByText('Next')).toBeNull();
  },
};
