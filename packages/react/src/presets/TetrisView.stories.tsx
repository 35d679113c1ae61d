import { TetrisView } from '@minofall/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { looksArgTypes } from '../../../../.storybook/support/arg-types';
import { withFrame } from '../../../../.storybook/support/game-meta';
import { findLockedPiece } from '../../../../.storybook/support/play';
import { showFile } from '../../../../.storybook/support/snippet';
import { BotView } from '../../../../apps/recipes/BotView';
import botViewCode from '../../../../apps/recipes/BotView.tsx?raw';
import { Spectator } from '../../../../apps/recipes/Spectator';
import spectatorCode from '../../../../apps/recipes/Spectator.tsx?raw';

export default {
  title: 'Components/TetrisView',
  component: TetrisView,
  tags: ['!autodocs'],
  decorators: [withFrame],
  argTypes: { game: { control: false }, ...looksArgTypes },
} satisfies Meta<typeof TetrisView>;

type Story = StoryObj<typeof TetrisView>;

/** The app's own timer lets a bot play. */
export const Playground: Story = {
  render: (args) => <BotView {...args} />,
  parameters: showFile(botViewCode),
  async play({ canvas, canvasElement }) {
    await expect(await findLockedPiece(canvasElement)).toBeVisible();
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};

/**
 * The second board is a follower, which gets the first one's log half a second late. Switch auto
 * play off, and it follows you.
 */
export const Follower: Story = {
  name: 'A follower',
  render: () => <Spectator />,
  parameters: { ...showFile(spectatorCode), frame: false, controls: { disable: true } },
  async play({ canvas }) {
    const view = await canvas.findByRole('group', { name: 'Half a second later' });
    await expect(await findLockedPiece(view)).toBeVisible();
  },
};
