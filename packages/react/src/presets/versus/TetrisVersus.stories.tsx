import { createGame, modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import { TetrisVersus, type TetrisVersusProps } from '@minofall/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { versusArgs, versusArgTypes } from '../../../../../.storybook/support/arg-types';
import { withFrame } from '../../../../../.storybook/support/game-meta';
import { find, findGame, findLockedPiece, press } from '../../../../../.storybook/support/play';
import { usableArgs } from '../../../../../.storybook/support/snippet';
import { memoryStorage } from '../../../../../.storybook/support/storage';

function recordRace(): string {
  const game = createGame({ rules: modernRules(), seed: 7, goal: { lines: 10 }, record: true });
  createPilot(game, { piecesPerSecond: 1 }).advance(60_000);
  return encodeReplay(game);
}

const storage = memoryStorage();

const meta = {
  title: 'Components/TetrisVersus',
  component: TetrisVersus,
  tags: ['!autodocs'],
  decorators: [withFrame],
  args: { ...versusArgs, onRoundOver: fn() },
  argTypes: versusArgTypes,
  render: (args: TetrisVersusProps<number>) => (
    <TetrisVersus {...usableArgs(args)} storage={storage} />
  ),
} satisfies Meta<typeof TetrisVersus>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The player picks the bot's level and the number of wins, unless you turn `menu` off. */
export const Playground: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('slider', { name: 'Bot' })).toBeVisible();
  },
};

/** Versus with the 29 shapes of one to five cells. A clear of five rows sends five. */
export const HardPieces: Story = {
  args: { pieces: 'hard', botLevel: 4, autoStart: true, countdown: false, theme: 'dark' },
  async play({ canvasElement }) {
    await findLockedPiece(await find(canvasElement, '.minofall-side[data-side="1"]'));
  },
};

/** Each bot plays for itself. A sender's garbage goes to each of the others in turn. */
export const ThreeBots: Story = {
  args: { bots: 3, botLevel: 4, rules: 'modern', autoStart: true, countdown: false },
  async play({ canvas }) {
    await findLockedPiece(await canvas.findByRole('group', { name: 'Bot 3' }));
  },
};

/** Each has a set of keys, which the settings can change. A gamepad plays on the right. */
export const TwoPlayers: Story = {
  args: {
    opponent: 'human',
    rules: 'modern',
    board: ['#.........', '#########.', '#########.', '#########.', '#########.'],
    queue: ['I'],
    autoStart: true,
    countdown: false,
  },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'KeyW', 'KeyD', 'KeyD', 'KeyD', 'KeyD', 'Space');
    await waitFor(() =>
      expect(canvas.getAllByRole('meter')[1]).toHaveAttribute('data-rising', '4'),
    );
  },
};

/** A won series offers the next level, which the site remembers. Here the first piece wins it. */
export const NextLevel: Story = {
  args: {
    ...{ rules: 'modern', board: ['###....###'], queue: ['I'], goal: { lines: 1 } },
    ...{ botLevel: 1, wins: 1, autoStart: true, countdown: false },
  },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'Space');
    await expect(await canvas.findByRole('button', { name: 'Next level: Casual' })).toBeEnabled();
  },
};

/**
 * Give it the replay of a finished race. The player gets that game, and sees it run alongside.
 * `labels.versus.recording` names the rival.
 */
export const RaceARecording: Story = {
  args: { opponent: { replay: recordRace() }, labels: { versus: { recording: 'Ada' } } },
  async play({ canvas }) {
    await expect(await canvas.findByText('Clear 10 rows')).toBeVisible();
  },
};

/** In an upright box, the opponent's board is a small one. */
export const OnAPhone: Story = {
  args: { rules: 'modern', autoStart: true, countdown: false },
  parameters: { frame: { maxWidth: 360, height: 640 } },
  async play({ canvasElement }) {
    const game = await findGame(canvasElement, 'playing');
    const [own, other] = [...game.querySelectorAll('.minofall-board')];
    await expect(other?.clientWidth).toBeLessThan((own?.clientWidth ?? 0) / 2);
  },
};
