import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { findGame } from '../../../.storybook/support/play';
import { showFile } from '../../../.storybook/support/snippet';
import { GameDialog } from '../../recipes/GameDialog';
import dialogCode from '../../recipes/GameDialog.tsx?raw';

export default {
  title: 'Guides/Dialogs',
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

/** A native dialog, in plain CSS. Start a game, and press Esc twice. */
export const Native: StoryObj = {
  name: 'A native dialog',
  render: () => <GameDialog />,
  parameters: showFile(dialogCode),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Take a break' }));
    const game = await findGame(canvasElement, 'ready');
    await waitFor(() => expect(game.matches(':focus-within')).toBe(true));
    await userEvent.keyboard('[Enter]');
    await findGame(canvasElement, 'playing');
    await userEvent.keyboard('[Escape]');
    await findGame(canvasElement, 'paused');
    await expect(canvas.getByRole('dialog')).toBeVisible();
  },
};
