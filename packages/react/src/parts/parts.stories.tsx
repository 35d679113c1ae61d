import {
  TetrisBoard,
  TetrisCaption,
  TetrisDealt,
  TetrisHighScores,
  TetrisHold,
  TetrisKeyHelp,
  TetrisNext,
  TetrisOverlay,
  TetrisRoot,
  TetrisStats,
  TetrisToolbar,
  TetrisTouchControls,
} from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TWO_ROWS } from '../../../../.storybook/support/boards';
import { type GameStory, gameMeta } from '../../../../.storybook/support/game-meta';
import { withParts } from '../../../../.storybook/support/parts';
import {
  expectBottom,
  expectStat,
  find,
  findGame,
  findLockedPiece,
  press,
} from '../../../../.storybook/support/play';
import { preset } from '../../../../.storybook/support/presets';

export default {
  ...gameMeta,
  title: 'Components/Parts',
  component: TetrisRoot,
  tags: ['!autodocs'],
} satisfies Meta<typeof TetrisRoot>;

const STILL = { autoStart: true, gravity: false };

export const Board: GameStory = {
  ...withParts([TetrisBoard]),
  args: { ...TWO_ROWS, ...STILL, queue: ['T', 'S'] },
  async play({ canvasElement }) {
    await press(canvasElement, 'Space');
    await expect(await findLockedPiece(canvasElement)).toBeVisible();
  },
};

export const Next: GameStory = {
  ...withParts([TetrisNext]),
  args: { rules: preset.rules('preview'), ...STILL, queue: ['O', 'T', 'S', 'L', 'I'] },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'Space');
    await expect(await canvas.findByRole('img', { name: 'S, L, I' })).toBeVisible();
  },
};

export const Hold: GameStory = {
  ...withParts([TetrisHold]),
  args: { rules: preset.rules('modern'), ...STILL, queue: ['T'] },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'KeyC', 'Space');
    await expect(await canvas.findByRole('img', { name: 'T' })).toBeVisible();
  },
};

export const Stats: GameStory = {
  ...withParts([TetrisStats]),
  args: { ...TWO_ROWS, ...STILL, speed: 3 },
  async play({ canvasElement }) {
    await press(canvasElement, 'Space');
    await expectStat(canvasElement, 'score', 12);
    await expectStat(canvasElement, 'lines', 2);
    await expectStat(canvasElement, 'level', 3);
  },
};

export const Dealt: GameStory = {
  ...withParts([TetrisDealt], { width: 200 }),
  args: { rules: preset.rules('quatris'), ...STILL, queue: ['T', 'T'] },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'Space');
    await expect(canvas.getByRole('img', { name: 'T' }).parentElement).toHaveTextContent('2');
  },
};

export const KeyHelp: GameStory = {
  ...withParts([TetrisKeyHelp]),
  args: { keymap: { hardDrop: ['Enter'] } },
  async play({ canvas }) {
    await expect(canvas.getByText('Drop').parentElement).toHaveTextContent('Enter');
  },
};

export const Toolbar: GameStory = {
  ...withParts([TetrisToolbar], { width: 240 }),
  args: { hint: true, ...STILL },
  async play({ canvas, canvasElement, userEvent }) {
    await findGame(canvasElement, 'playing');
    await userEvent.click(await canvas.findByRole('button', { name: 'Pause' }));
    await findGame(canvasElement, 'paused');
    await userEvent.click(await canvas.findByRole('button', { name: 'Resume' }));
    await findGame(canvasElement, 'playing');
  },
};

export const TouchControls: GameStory = {
  ...withParts([TetrisBoard, TetrisTouchControls], { width: 340 }),
  args: { ...STILL, queue: ['O'] },
  async play({ canvas, canvasElement }) {
    await findGame(canvasElement, 'playing');
    for (const name of ['Left', 'Drop']) (await canvas.findByRole('button', { name })).click();
    await expectBottom('...##.....');
  },
};

export const Overlay: GameStory = {
  ...withParts([TetrisBoard, TetrisOverlay], { width: 340 }),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await press(canvasElement, 'KeyP');
    await expect(await canvas.findByRole('group', { name: 'Paused' })).toBeVisible();
  },
};

export const Caption: GameStory = {
  ...withParts([TetrisCaption], { width: 340, height: 100, alignItems: 'center' }),
  args: { attract: true, captions: true, pieces: 'hard', speed: 4, seed: 7 },
  async play({ canvasElement }) {
    await expect(await find(canvasElement, '.minofall-caption')).toHaveTextContent(/turns|locks/);
  },
};

const scores = withParts([TetrisHighScores], { width: 400, maxWidth: '100%' });

export const HighScores: GameStory = {
  ...scores,
  parameters: { ...scores.parameters, hasScores: true },
  async play({ canvas }) {
    const names = (await canvas.findAllByRole('row')).map((row) => row.children[1]?.textContent);
    await expect(names).toEqual(['Name', 'Heron', 'Żuraw', 'Otter 🦦', 'Wren']);
  },
};
