import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TWO_ROWS } from '../../.storybook/support/boards';
import { actions, type GameStory, gameMeta } from '../../.storybook/support/game-meta';
import { expectStat, findGame, press } from '../../.storybook/support/play';
import { showFile } from '../../.storybook/support/snippet';
import { storageOfNewcomer } from '../../.storybook/support/storage';
import { RemoteControl } from '../recipes/RemoteControl';
import remoteControlCode from '../recipes/RemoteControl.tsx?raw';

export default {
  ...gameMeta,
  title: 'Components/Tetris',
  component: Tetris,
  tags: ['!autodocs'],
} satisfies Meta<typeof Tetris>;

/** Every prop is a control. A change to one that defines the game starts it afresh. */
export const Playground: GameStory = {
  async play({ canvas, canvasElement }) {
    await findGame(canvasElement, 'ready');
    await expect(canvas.getByRole('button', { name: 'Start' })).toBeVisible();
    await expect(actions.onStart).not.toHaveBeenCalled();
  },
};

/** Each callback is logged in the Actions panel. `onEvent` hears everything, moves included. */
export const Callbacks: GameStory = {
  args: { ...TWO_ROWS, seed: 7, highScores: false },
  async play({ canvas, canvasElement, userEvent }) {
    const stats = expect.objectContaining({ pieces: 1, clears: { 2: 1 } });
    await press(canvasElement, 'Space', 'KeyP');
    await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));

    await expect(actions.onStart.mock.calls).toEqual([[{ rules: 'classic', seed: 7 }]]);
    await expect(actions.onLineClear.mock.calls).toMatchObject([[{ count: 2, points: 4 }]]);
    await expect(actions.onPausedChange).toHaveBeenCalledWith(true);
    await expect(actions.onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: 'lock' }));
    await expect(actions.onGameOver.mock.calls).toEqual([
      [{ reason: 'ended', score: 4, lines: 2, level: 1, assisted: false, stats }],
    ]);
  },
};

/**
 * On a touch screen a newcomer is shown one gesture at a time, and each button has its name. The
 * buttons need a phone, or a browser that imitates one.
 */
export const FirstGameOnAPhone: GameStory = {
  args: { rules: 'modern', autoStart: true, gravity: false, seed: 1 },
  parameters: { createStorage: storageOfNewcomer, frame: { maxWidth: 360, height: 640 } },
  async play({ canvas }) {
    await expect(await canvas.findByText('Drag to move')).toBeVisible();
  },
};

/** The `ref` is a `TetrisHandle`, which starts, pauses and plays the game from outside. */
export const Handle: GameStory = {
  render: () => <RemoteControl />,
  parameters: { ...showFile(remoteControlCode), controls: { disable: true }, frame: false },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'New game' }));
    await expect(await findGame(canvasElement, 'playing')).toHaveFocus();
    await expectStat(canvasElement, 'score', 0);
    await userEvent.click(canvas.getByRole('button', { name: 'Give up' }));
    await findGame(canvasElement, 'over');
  },
};
