import {
  TetrisBoard,
  TetrisCaption,
  TetrisClock,
  TetrisDealt,
  TetrisHighScores,
  TetrisHold,
  TetrisKeyHelp,
  TetrisNext,
  TetrisOverlay,
  TetrisProgress,
  TetrisRoot,
  TetrisStats,
  TetrisToolbar,
  TetrisTouchControls,
} from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { type GameStory, gameMeta, latest } from '../../../../.storybook/support/game-meta';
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
import { showFile } from '../../../../.storybook/support/snippet';
import { storageWithScores } from '../../../../.storybook/support/storage';
import { Garbage } from '../../../../apps/recipes/Garbage';
import garbageCode from '../../../../apps/recipes/Garbage.tsx?raw';

export default {
  ...gameMeta,
  title: 'Components/Parts',
  component: TetrisRoot,
  tags: ['!autodocs'],
} satisfies Meta<typeof TetrisRoot>;

const STILL = { autoStart: true, gravity: false };

// A part on its own gives a person too little to play by, so the bot plays most of these.

export const Board: GameStory = {
  ...withParts([TetrisBoard]),
  args: { attract: true, speed: 4 },
  async play({ canvasElement }) {
    await expect(await findLockedPiece(canvasElement)).toBeVisible();
  },
};

export const Next: GameStory = {
  ...withParts([TetrisNext]),
  args: { rules: preset.rules('preview'), attract: true, queue: ['O', 'T', 'S', 'L', 'I'] },
  async play({ canvas }) {
    await expect(await canvas.findByRole('img', { name: 'S, L, I' })).toBeVisible();
  },
};

export const Hold: GameStory = {
  ...withParts([TetrisHold]),
  args: { rules: 'modern', attract: true, queue: ['S', 'I'] },
  async play({ canvas, canvasElement }) {
    await findGame(canvasElement, 'playing');
    latest.game.dispatch('hold');
    await expect(await canvas.findByRole('img', { name: 'S' })).toBeVisible();
  },
};

export const Stats: GameStory = {
  ...withParts([TetrisStats]),
  args: { attract: true, speed: 3, board: ['####..####', '####..####'], queue: ['O'] },
  async play({ canvasElement }) {
    await expectStat(canvasElement, 'score', 12);
    await expectStat(canvasElement, 'lines', 2);
    await expectStat(canvasElement, 'level', 3);
  },
};

export const Clock: GameStory = {
  ...withParts([TetrisClock]),
  args: { attract: true, limit: { time: 120_000 } },
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getByRole('timer')).toHaveTextContent(/^1:5\d\.\d$/));
  },
};

export const Progress: GameStory = {
  ...withParts([TetrisProgress]),
  args: { attract: true, goal: { lines: 40 }, board: ['####..####', '####..####'], queue: ['O'] },
  async play({ canvasElement }) {
    await expectStat(canvasElement, 'linesLeft', 38);
  },
};

export const Dealt: GameStory = {
  ...withParts([TetrisDealt], { width: 200 }),
  args: { rules: 'quatris', attract: true, queue: ['T', 'T', 'O', 'I', 'L'] },
  async play({ canvas }) {
    const count = (await canvas.findByRole('img', { name: 'T' })).parentElement;
    await waitFor(() => expect(count).toHaveTextContent('2'));
  },
};

export const GarbageMeter: GameStory = {
  render: () => <Garbage />,
  parameters: { ...showFile(garbageCode), frame: false, controls: { disable: true } },
  async play({ canvas, userEvent }) {
    const meter = canvas.getByRole('meter');
    await expect(meter).toHaveAttribute('aria-valuenow', '0');
    await userEvent.click(canvas.getByRole('button', { name: 'Let the rival clear two rows' }));
    await expect(meter).toHaveAttribute('aria-valuetext', '1 row incoming');
    await expect(meter.clientHeight).toBe(meter.nextElementSibling?.clientHeight);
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
    await userEvent.click(await canvas.findByRole('button', { name: 'Pause', pressed: true }));
    await findGame(canvasElement, 'playing');
  },
};

export const TouchControls: GameStory = {
  ...withParts([TetrisBoard, TetrisTouchControls, TetrisOverlay], { width: 340 }),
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
  parameters: { ...scores.parameters, createStorage: storageWithScores },
  async play({ canvas }) {
    const names = (await canvas.findAllByRole('row')).map((row) => row.children[1]?.textContent);
    await expect(names).toEqual(['Name', 'Heron', 'Żuraw', 'Otter 🦦', 'Wren']);
  },
};
