import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { findGame } from '../../../.storybook/support/play';
import { showFile } from '../../../.storybook/support/snippet';
import { DarkModeSwitch } from '../../recipes/DarkModeSwitch';
import switchCode from '../../recipes/DarkModeSwitch.tsx?raw';
import { UtilityClasses } from '../../recipes/UtilityClasses';
import classesCode from '../../recipes/UtilityClasses.tsx?raw';

export default {
  title: 'Guides/Tailwind',
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

/** The height, the corners and the background come from classes. Without `layer`, they would lose. */
export const Layer: StoryObj = {
  name: 'A cascade layer',
  render: () => <UtilityClasses />,
  parameters: showFile(classesCode),
  async play({ canvasElement }) {
    await expect(await findGame(canvasElement, 'ready')).toHaveStyle({
      height: '448px',
      borderRadius: '24px',
      backgroundColor: 'rgb(254, 243, 198)',
    });
  },
};

/** The switch changes only the `color-scheme` around the game, which follows it. */
export const Inherit: StoryObj = {
  name: 'The page’s theme',
  render: () => <DarkModeSwitch />,
  parameters: showFile(switchCode),
  async play({ canvas, canvasElement, userEvent }) {
    const game = await findGame(canvasElement, 'ready');
    await expect(game).toHaveStyle({ backgroundColor: 'rgb(243, 239, 231)' });
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Dark mode' }));
    await expect(game).toHaveStyle({ backgroundColor: 'rgb(23, 26, 38)' });
  },
};
