import { modernRules } from '@minofall/engine';
import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { withFrame } from '../../.storybook/support/game-meta';
import { find, findGame, findLockedPiece, press } from '../../.storybook/support/play';
import { recordGame } from '../../.storybook/support/recording';
import { showFile } from '../../.storybook/support/snippet';
import { checkEntry } from './check-entry';
import { Leaderboard } from './Leaderboard';
import leaderboardCode from './Leaderboard.tsx?raw';
import { LoadingScreen } from './LoadingScreen';
import loadingCode from './LoadingScreen.tsx?raw';
import { NotFound } from './NotFound';
import notFoundCode from './NotFound.tsx?raw';
import { SunsetTheme } from './SunsetTheme';
import themeCode from './sunset-theme.css?raw';

export default { title: 'Examples/Recipes', tags: ['!autodocs'] } satisfies Meta;

export const NotFoundPage: StoryObj = {
  name: '404 Page',
  render: () => <NotFound />,
  parameters: showFile(notFoundCode),
  async play({ canvas, canvasElement, userEvent }) {
    const digits = await find(canvasElement, '.minofall-stack [data-color="0"]');
    await expect(getComputedStyle(digits).color).toBe('rgb(242, 192, 87)');
    await userEvent.click(canvas.getByRole('button', { name: 'Clear the 404' }));
    await findGame(canvasElement, 'playing');
  },
};

export const Loading: StoryObj<typeof LoadingScreen> = {
  name: 'Loading Screen',
  args: { percent: 60, onContinue: fn() },
  argTypes: { percent: { control: { type: 'range', min: 0, max: 100 } } },
  render: ({ percent, onContinue }) => (
    <LoadingScreen percent={percent} onContinue={() => onContinue()} />
  ),
  parameters: showFile(loadingCode),
  async play({ canvas, canvasElement }) {
    await findLockedPiece(canvasElement);
    await expect(canvas.getByRole('button', { name: 'Continue' })).toBeDisabled();
  },
};

export const Loaded: StoryObj<typeof LoadingScreen> = {
  ...Loading,
  name: 'Loading Screen, Done',
  args: { ...Loading.args, percent: 100 },
  async play({ args, canvas, canvasElement, userEvent }) {
    await findGame(canvasElement, 'playing');
    await userEvent.click(canvas.getByRole('button', { name: 'Continue' }));
    await expect(args.onContinue).toHaveBeenCalledOnce();
  },
};

export const CustomTheme: StoryObj = {
  render: () => <SunsetTheme />,
  decorators: [withFrame],
  parameters: showFile(themeCode, 'css'),
  async play({ canvasElement }) {
    const game = await findGame(canvasElement, 'playing');
    const well = await find(canvasElement, '.minofall-well');
    await expect(getComputedStyle(game).backgroundColor).toBe('rgb(43, 19, 49)');
    await expect(getComputedStyle(well).fill).toBe('rgb(26, 10, 32)');
  },
};

const seed = '2025-03-14';
const initialEntries = [60, 40, 20].map((seconds) =>
  checkEntry(`Bot, ${seconds} s`, recordGame({ rules: modernRules(), seed }, seconds), seed),
);

type Context = Pick<StoryContext, 'canvas' | 'canvasElement' | 'userEvent'>;

async function playOnePiece({ canvas, canvasElement, userEvent }: Context): Promise<void> {
  await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
  await press(canvasElement, 'Space', 'KeyP');
  await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));
}

export const CheckedLeaderboard: StoryObj<typeof Leaderboard> = {
  name: 'Leaderboard',
  args: { submit: async (replay) => checkEntry('You', replay, seed) },
  render: ({ submit }) => <Leaderboard {...{ seed, initialEntries, submit }} />,
  parameters: { ...showFile(leaderboardCode), controls: { disable: true } },
  async play(context) {
    const { canvas, canvasElement, userEvent } = context;
    await playOnePiece(context);
    const score = (await find(canvasElement, '[data-stat="score"]')).textContent;
    await expect(await canvas.findByText(`Checked: ${score} points.`)).toBeVisible();
    await expect(canvas.getByText('You').parentElement).toHaveTextContent(`You${score}`);
    await userEvent.click(canvas.getByRole('button', { name: 'Watch Bot, 60 s' }));
    await findLockedPiece(await canvas.findByRole('group', { name: 'Replay' }));
  },
};

export const RefusedEntry: StoryObj<typeof Leaderboard> = {
  ...CheckedLeaderboard,
  name: 'Leaderboard, Damaged Replay',
  args: { submit: async (replay) => checkEntry('You', replay.slice(0, -4), seed) },
  async play(context) {
    await playOnePiece(context);
    await expect(await context.canvas.findByText(/^Refused\./)).toBeVisible();
    await expect(context.canvas.queryByText('You')).toBeNull();
  },
};
