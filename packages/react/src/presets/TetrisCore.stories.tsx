import { TetrisBoard, TetrisCore, TetrisOverlay, TetrisToolbar } from '@minofall/react';
import { allFeatures } from '@minofall/react/features';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn } from 'storybook/test';
import { findGame, press } from '../../../../.storybook/support/play';
import { showFile } from '../../../../.storybook/support/snippet';
import { memoryStorage } from '../../../../.storybook/support/storage';
import { Vibration } from '../../../../apps/recipes/Vibration';
import vibrationCode from '../../../../apps/recipes/Vibration.tsx?raw';

const style = {
  display: 'grid',
  alignContent: 'center',
  gap: 12,
  width: 340,
  minHeight: 620,
  padding: 20,
};
const storage = memoryStorage();

export default {
  title: 'Components/TetrisCore',
  component: TetrisCore,
  tags: ['!autodocs'],
  argTypes: {
    // With a `mapping`, a docs page would show no box as ticked.
    features: { options: allFeatures.map(({ name }) => name), control: 'inline-check' },
  },
} satisfies Meta<typeof TetrisCore>;

/** Switch features on and off, and watch the start screen, the help and the toolbar. */
export const Playground: StoryObj<{ features: string[] }> = {
  args: { features: ['keyboard', 'touch', 'speech'] },
  parameters: {
    style,
    parts: ['TetrisBoard', 'TetrisToolbar', 'TetrisOverlay'],
    controls: { include: ['features'] },
  },
  render: ({ features }) => (
    <TetrisCore
      features={allFeatures.filter(({ name }) => features.includes(name))}
      storage={storage}
      className="story-part"
      style={style}
    >
      <TetrisBoard />
      <TetrisToolbar />
      <TetrisOverlay />
    </TetrisCore>
  ),
  async play({ canvas, canvasElement }) {
    await findGame(canvasElement, 'ready');
    const buttons = canvas.getAllByRole('button').map(({ textContent }) => textContent);
    await expect(buttons).toEqual(['Start', 'Help']);
  },
};

/** Each clear vibrates a phone, and shakes the game. Start, and drop the pieces as they come. */
export const OwnFeature: StoryObj = {
  name: 'A feature of your own',
  render: () => <Vibration />,
  parameters: { ...showFile(vibrationCode), controls: { disable: true } },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    const animate = spyOn(await findGame(canvasElement, 'playing'), 'animate');
    // A browser complains of a vibration that no real tap has allowed.
    const vibrate = spyOn(navigator, 'vibrate').mockReturnValue(true);
    await press(canvasElement, 'Space');
    await expect(await canvas.findByText('Rows felt: 2')).toBeVisible();
    await expect(vibrate.mock.calls).toEqual([[300]]);
    await expect(animate).toHaveBeenCalledOnce();
    vibrate.mockRestore();
  },
};
