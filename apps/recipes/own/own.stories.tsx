import { Tetris } from '@minofall/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, mocked, userEvent, waitFor, within } from 'storybook/test';
import { TWO_ROWS } from '../../../.storybook/support/boards';
import { type GameStory, gameMeta, latest, withFrame } from '../../../.storybook/support/game-meta';
import {
  MockServer,
  type ServerState,
  serverArgType,
} from '../../../.storybook/support/mock-server';
import { expectStat, find, findGame, press } from '../../../.storybook/support/play';
import { preset } from '../../../.storybook/support/presets';
import { showFile } from '../../../.storybook/support/snippet';
import { AmendedScreens } from './AmendedScreens';
import amendedCode from './AmendedScreens.tsx?raw';
import { ArcadeGame } from './ArcadeGame';
import arcadeCode from './ArcadeGame.tsx?raw';
import { CouponGame } from './CouponGame';
import couponCode from './CouponGame.tsx?raw';
import { LogoBlocks } from './LogoBlocks';
import logoCode from './LogoBlocks.tsx?raw';
import { OwnBot } from './OwnBot';
import botCode from './OwnBot.tsx?raw';
import { ServerScores } from './ServerScores';
import serverCode from './ServerScores.tsx?raw';

export default { title: 'Examples/Make it your own', tags: ['!autodocs'] } satisfies Meta;

/** What a story of one file with no controls needs. */
function ofFile(code: string): Pick<StoryObj, 'decorators' | 'parameters'> {
  return {
    decorators: [withFrame],
    parameters: { ...showFile(code), controls: { disable: true } },
  };
}

export const OwnResult: StoryObj<typeof CouponGame> = {
  ...ofFile(couponCode),
  name: 'A result screen',
  args: { sendCoupon: fn(async () => {}) },
  render: ({ sendCoupon }) => <CouponGame sendCoupon={sendCoupon} />,
  async play({ args, canvas, canvasElement }) {
    mocked(args.sendCoupon).mockRejectedValueOnce(new TypeError('Failed to fetch'));
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await press(canvasElement, 'Space');
    const email = await canvas.findByRole('textbox', { name: 'Your email' });
    await waitFor(() => expect(email).toHaveFocus());
    await userEvent.keyboard('bpm@example.com{Enter}');
    await expect(await canvas.findByText(/did not get through/)).toBeVisible();
    await userEvent.keyboard('{Enter}');
    await expect(await canvas.findByText(/on its way/)).toBeVisible();
    await expect(args.sendCoupon).toHaveBeenLastCalledWith('bpm@example.com');
  },
};

export const OwnStart: StoryObj = {
  ...ofFile(arcadeCode),
  name: 'A start screen',
  render: () => <ArcadeGame />,
  async play({ canvas, canvasElement }) {
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Pieces' }), 'Hard');
    await userEvent.selectOptions(canvas.getByRole('combobox', { name: 'Speed' }), '4');
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await press(canvasElement, 'KeyP');
    await expectStat(canvasElement, 'level', 4);
    await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));
    // A result ignores the pointer for a moment.
    await waitFor(() => userEvent.click(canvas.getByRole('button', { name: 'Menu' })));
    await expect(await canvas.findByText('Pause: P or Esc')).toBeVisible();
  },
};

export const Amended: StoryObj = {
  ...ofFile(amendedCode),
  name: 'Added content',
  render: () => <AmendedScreens />,
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByRole('group', { name: 'Rows for trees' })).toHaveTextContent('plant');
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await press(canvasElement, 'KeyP');
    await expect(await canvas.findByRole('group', { name: 'Paused' })).toHaveTextContent('An oak');
    await userEvent.click(canvas.getByRole('button', { name: 'End game' }));
    await expect(await canvas.findByText('Trees planted by this game: 0')).toBeVisible();
  },
};

export const Logo: StoryObj = {
  ...ofFile(logoCode),
  name: 'A logo on the blocks',
  render: () => <LogoBlocks />,
  async play({ canvasElement }) {
    for (const place of ['next', 'falling', 'stack']) {
      await find(canvasElement, `.minofall-${place} ellipse`);
    }
    await expect(canvasElement.querySelectorAll('.minofall-ghost-cells rect')).toHaveLength(4);
    await expect(canvasElement.querySelector('.minofall-ghost-cells ellipse')).toBeNull();
  },
};

export const NoBot: GameStory = {
  ...gameMeta,
  name: 'No bot',
  args: { ...gameMeta.args, bot: preset.bot('none'), autoStart: true },
  render: (args) => <Tetris {...args} />,
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'KeyB');
    await expect(canvas.getByRole('application')).toHaveAttribute('data-mode', 'manual');
    await expect(canvas.queryByRole('button', { name: 'Auto play' })).toBeNull();
  },
};

export const YourBot: StoryObj = {
  ...ofFile(botCode),
  name: 'A bot of your own',
  render: () => <OwnBot />,
  async play({ canvasElement }) {
    const lines = await find(canvasElement, '[data-stat="lines"]');
    await waitFor(() => expect(Number(lines.textContent)).toBeGreaterThan(0));
  },
};

async function enterScore(canvasElement: HTMLElement): Promise<void> {
  const canvas = within(canvasElement);
  await press(canvasElement, 'Space', 'KeyP');
  await userEvent.click(await canvas.findByRole('button', { name: 'End game' }));
  (await canvas.findByRole('textbox')).focus();
  await userEvent.keyboard('Kit{Enter}');
}

export const Server: StoryObj<{ server: ServerState }> = {
  name: 'Scores from a server',
  args: { server: 'slow' },
  argTypes: { server: serverArgType },
  decorators: [withFrame],
  parameters: showFile(serverCode),
  render: ({ server }) => (
    <MockServer state={server}>{(host) => <ServerScores {...TWO_ROWS} {...host} />}</MockServer>
  ),
  async play({ canvas, canvasElement }) {
    await enterScore(canvasElement);
    await expect(await canvas.findByRole('progressbar')).toBeVisible();
    await expect(await canvas.findByRole('row', { name: /^1 Heron/ })).toBeVisible();
    await waitFor(() => expect(canvas.queryByRole('progressbar')).toBeNull());
    await expect(canvas.getByRole('row', { current: true })).toHaveTextContent('5Kit');
  },
};

export const ServerDown: typeof Server = {
  ...Server,
  name: 'Scores, server down',
  args: { server: 'down' },
  async play({ canvas, canvasElement }) {
    await enterScore(canvasElement);
    const alert = await canvas.findByRole('alert');
    await expect(within(alert).getByRole('button', { name: 'Try again' })).toBeVisible();
    await waitFor(() => expect(alert).toHaveTextContent('has not been sent yet'));
  },
};

export const ServerRefusing: typeof Server = {
  ...Server,
  name: 'Scores, entry refused',
  args: { server: 'refusing' },
  async play({ canvas, canvasElement }) {
    await enterScore(canvasElement);
    await expect(await canvas.findByText(/This contest has closed/)).toBeVisible();
    await expect(canvas.queryByRole('row', { name: /Kit/ })).toBeNull();
  },
};

export const PlainData: GameStory = {
  ...gameMeta,
  name: 'Plain data',
  args: {
    ...gameMeta.args,
    rules: preset.rules('level5'),
    language: preset.language('polish'),
    labels: preset.labels('polishTitle'),
  },
  render: (args) => <Tetris {...args} />,
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByRole('group', { name: 'Przerwa na kawę' })).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Graj' }));
    await findGame(canvasElement, 'playing');
    await expect(latest.game.settings.rules).toMatchObject({ id: 'modern', options: { level: 5 } });
  },
};
