import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { withFrame } from '../../.storybook/support/game-meta';
import { mockContest } from '../../.storybook/support/mock-contest';
import { find, findGame, findLockedPiece, press } from '../../.storybook/support/play';
import { showFile } from '../../.storybook/support/snippet';
import { Leaderboard } from './Leaderboard';
import leaderboardCode from './Leaderboard.tsx?raw';
import { LoadingScreen } from './LoadingScreen';
import loadingCode from './LoadingScreen.tsx?raw';
import { NotFound } from './NotFound';
import notFoundCode from './NotFound.tsx?raw';
import { SunsetTheme } from './SunsetTheme';
import themeCode from './SunsetTheme.tsx?raw';

export default { title: 'Examples/Recipes', tags: ['!autodocs'] } satisfies Meta;

export const NotFoundPage: StoryObj = {
  name: '404 Page',
  render: () => <NotFound />,
  parameters: showFile(notFoundCode),
  async play({ canvas, canvasElement, userEvent }) {
    const digits = await find(canvasElement, '.minofall-stack [data-color="0"]');
    await expect(getComputedStyle(digits).color).toBe('rgb(242, 192, 87)');
    await expect(digits).toBeVisible();
    const own = digits.getBoundingClientRect();
    const card = (await find(canvasElement, '[data-screen="start"]')).getBoundingClientRect();
    await expect(own.bottom <= card.top || own.left >= card.right).toBe(true);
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
  parameters: showFile(themeCode),
  async play({ canvasElement }) {
    const game = await findGame(canvasElement, 'playing');
    const well = await find(canvasElement, '.minofall-well');
    await expect(getComputedStyle(game).backgroundColor).toBe('rgb(43, 19, 49)');
    await expect(getComputedStyle(well).fill).toBe('rgb(26, 10, 32)');
  },
};

type Context = Pick<StoryContext, 'canvas' | 'canvasElement' | 'userEvent'>;

const COUNTDOWN_TIMEOUT = { timeout: 10_000 };

async function endGame({ canvas, canvasElement, userEvent }: Context): Promise<void> {
  await press(canvasElement, 'KeyP');
  await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));
}

async function dropOnePiece({ canvas, canvasElement, userEvent }: Context): Promise<void> {
  await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
  const game = await findGame(canvasElement, 'playing');
  await waitFor(() => expect(game).not.toHaveAttribute('data-countdown'), COUNTDOWN_TIMEOUT);
  await press(canvasElement, 'Space');
}

export const CheckedLeaderboard: StoryObj = {
  name: 'Leaderboard',
  loaders: [async () => ({ contest: await mockContest() })],
  render: (_, { loaded }) => <Leaderboard {...loaded.contest} />,
  parameters: { ...showFile(leaderboardCode), controls: { disable: true } },
  async play(context) {
    const { canvas, canvasElement, userEvent } = context;
    await dropOnePiece(context);
    const score = (await find(canvasElement, '[data-stat="score"]')).textContent;

    await userEvent.click(canvas.getByRole('button', { name: 'Watch Program 60' }));
    await findLockedPiece(await canvas.findByRole('group', { name: 'Replay' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Back to my game' }));
    await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));
    const watch = await canvas.findByRole('button', { name: 'Watch You' });
    await expect(watch.parentElement).toHaveTextContent(`You${score}`);
  },
};

export const RefusedEntry: StoryObj = {
  ...CheckedLeaderboard,
  name: 'Leaderboard, Too Late',
  loaders: [async () => ({ contest: await mockContest({ delay: 600_000 }) })],
  async play(context) {
    await dropOnePiece(context);
    await endGame(context);
    const { canvas } = context;
    await expect(await canvas.findByRole('alert')).toHaveTextContent('came in too late');
    await expect(canvas.queryByRole('button', { name: 'Watch You' })).toBeNull();
  },
};
