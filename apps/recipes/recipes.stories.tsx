import { createGame } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, fn, mocked, waitFor } from 'storybook/test';
import { withFrame } from '../../.storybook/support/game-meta';
import { find, findGame, findLockedPiece, press } from '../../.storybook/support/play';
import { showFile } from '../../.storybook/support/snippet';
import { challengeOf, type Entry, seedAt } from './challenge';
import { checkEntry } from './check-entry';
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

const now = Date.parse('2025-03-14T12:00Z');
const seed = seedAt(now);

/** A game by a program of our own, which leaves no mark as the built-in auto play does. */
function playPieces(count: number): string {
  const game = createGame({ ...challengeOf(seed), record: true });
  const bot = createBot({ strength: 'fast' });
  for (let piece = 0; piece < count; piece++) {
    game.advance(400);
    for (const action of bot.plan(game).actions) {
      game.dispatch(action);
      if (action !== 'softDrop') game.advance(60);
    }
  }
  game.end();
  return encodeReplay(game);
}

const initialEntries = [60, 40, 20].map(
  (count) => checkEntry(`Program, ${count} pieces`, playPieces(count), seed, now) as Entry,
);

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

export const CheckedLeaderboard: StoryObj<typeof Leaderboard> = {
  name: 'Leaderboard',
  args: { submit: async (replay) => checkEntry('You', replay, seed, now) },
  render: ({ submit }) => <Leaderboard {...{ seed, initialEntries, submit }} />,
  parameters: { ...showFile(leaderboardCode), controls: { disable: true } },
  async play(context) {
    const { canvas, canvasElement, userEvent } = context;
    await dropOnePiece(context);
    const score = (await find(canvasElement, '[data-stat="score"]')).textContent;

    await userEvent.click(canvas.getByRole('button', { name: 'Watch Program, 60 pieces' }));
    await findLockedPiece(await canvas.findByRole('group', { name: 'Replay' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Back to my game' }));
    await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));
    await expect(await canvas.findByText(`Checked: ${score} points.`)).toBeVisible();

    // A worse game leaves the better one in its place.
    (await findGame(canvasElement, 'over')).focus();
    await userEvent.keyboard('[Enter]');
    await endGame(context);
    await expect(await canvas.findByText('Checked: 0 points.')).toBeVisible();
    await expect(canvas.getByText('You').parentElement).toHaveTextContent(`You${score}`);
  },
};

export const RefusedEntry: StoryObj<typeof Leaderboard> = {
  ...CheckedLeaderboard,
  name: 'Leaderboard, Damaged Replay',
  args: { submit: fn(async (replay) => checkEntry('You', replay.slice(0, -4), seed, now)) },
  async play(context) {
    const { args, canvas, userEvent } = context;
    mocked(args.submit).mockRejectedValueOnce(new TypeError('Failed to fetch'));
    await dropOnePiece(context);
    await endGame(context);
    await userEvent.click(await canvas.findByRole('button', { name: 'Send again' }));
    await expect(await canvas.findByText(/^Refused\. The replay is cut off/)).toBeVisible();
    await expect(canvas.queryByText('You')).toBeNull();
    await expect(canvas.queryByRole('button', { name: 'Send again' })).toBeNull();
  },
};
