import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TWO_ROWS } from '../../../.storybook/support/boards';
import { type GameStory, gameMeta } from '../../../.storybook/support/game-meta';
import { findGame } from '../../../.storybook/support/play';
import { showFile } from '../../../.storybook/support/snippet';
import { ResultPieces } from './ResultPieces';
import resultCode from './ResultPieces.tsx?raw';
import { StartPieces } from './StartPieces';
import startCode from './StartPieces.tsx?raw';

// These join the stories of the other parts, on the same page.
export default {
  ...gameMeta,
  title: 'Components/Parts',
  component: Tetris,
  tags: ['!autodocs'],
} satisfies Meta<typeof Tetris>;

export const PiecesOfAStart: GameStory = {
  name: 'Pieces of a start screen',
  render: () => <StartPieces />,
  parameters: { ...showFile(startCode), controls: { disable: true } },
  async play({ canvas }) {
    const screen = canvas.getByRole('group', { name: 'Sprint' });
    await expect(screen).toHaveTextContent('Clear 20 rows');
    await expect(canvas.getByRole('img', { name: 'T' })).toBeVisible();
    await expect(canvas.getByRole('slider', { name: /Speed/ })).toBeVisible();
  },
};

export const PiecesOfAResult: GameStory = {
  name: 'Pieces of a result',
  // The one piece falls into place by itself, which ends the game.
  args: { ...TWO_ROWS, limit: { pieces: 1 }, speed: 10, pace: 4 },
  render: (args) => <ResultPieces {...args} />,
  parameters: { ...showFile(resultCode), controls: { disable: true } },
  async play({ canvas, canvasElement, userEvent }) {
    await findGame(canvasElement, 'over');
    const screen = await canvas.findByRole('group', { name: 'Well played' });
    await expect(screen).toHaveTextContent('40 points, 2 rows');
    canvas.getByRole('textbox').focus();
    await userEvent.keyboard('Kit');
    await expect(canvas.getByRole('textbox')).toHaveValue('Kit');
  },
};
