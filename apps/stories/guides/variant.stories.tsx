import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { type GameStory, gameMeta, latest } from '../../../.storybook/support/game-meta';
import {
  expectBottom,
  expectStat,
  find,
  findGame,
  findLockedPiece,
  press,
} from '../../../.storybook/support/play';
import { showFile } from '../../../.storybook/support/snippet';
import { PebblesBot } from '../../recipes/pebbles/PebblesBot';
import botCode from '../../recipes/pebbles/PebblesBot.tsx?raw';
import { PebblesChecked } from '../../recipes/pebbles/PebblesChecked';
import checkedCode from '../../recipes/pebbles/PebblesChecked.tsx?raw';
import { PebblesRenamed } from '../../recipes/pebbles/PebblesRenamed';
import renamedCode from '../../recipes/pebbles/PebblesRenamed.tsx?raw';
import { PebblesSaved } from '../../recipes/pebbles/PebblesSaved';
import savedCode from '../../recipes/pebbles/PebblesSaved.tsx?raw';
import { PebblesVersus } from '../../recipes/pebbles/PebblesVersus';
import versusCode from '../../recipes/pebbles/PebblesVersus.tsx?raw';
import { Step1 } from '../../recipes/pebbles/Step1';
import step1Code from '../../recipes/pebbles/Step1.tsx?raw';
import { Step2 } from '../../recipes/pebbles/Step2';
import step2Code from '../../recipes/pebbles/Step2.tsx?raw';
import { Step3 } from '../../recipes/pebbles/Step3';
import step3Code from '../../recipes/pebbles/Step3.tsx?raw';
import { Step4 } from '../../recipes/pebbles/Step4';
import step4Code from '../../recipes/pebbles/Step4.tsx?raw';
import { Step5 } from '../../recipes/pebbles/Step5';
import step5Code from '../../recipes/pebbles/Step5.tsx?raw';

export default {
  ...gameMeta,
  title: 'Guides/Build a variant',
  component: Tetris,
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta<typeof Tetris>;

/** The next step imports this one, so its code begins with the name to save it by. */
function showStep(step: number, text: string): object {
  const code = `// Step${step}.tsx\n${text}`;
  return { docs: { source: { code, language: 'tsx', transform: () => code } } };
}

/** A game in which the first drop, a boulder, clears two rows. */
const BOULDER_HOLE = { board: ['##...##', '###.###'], queue: ['boulder'] };

export const Pieces: GameStory = {
  name: '1. Pieces and turns',
  args: { queue: ['bar'] },
  render: (args) => <Step1 {...args} />,
  parameters: showStep(1, step1Code),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    // Upright against the wall, the bar can turn back only with a kick.
    await press(canvasElement, 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await press(canvasElement, 'ArrowUp', 'Space');
    await expectBottom('.......', '###....');
  },
};

export const Dealer: GameStory = {
  name: '2. A dealer',
  render: (args) => <Step2 {...args} />,
  parameters: showStep(2, step2Code),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await findGame(canvasElement, 'playing');
    latest.game.dispatch('hardDrop');
    latest.game.dispatch('hardDrop');
    await expect(latest.game.getState().next[2]?.name).toBe('boulder');
  },
};

export const Delays: GameStory = {
  name: '3. Delays',
  args: BOULDER_HOLE,
  render: (args) => <Step3 {...args} />,
  parameters: showStep(3, step3Code),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await findGame(canvasElement, 'playing');
    latest.game.dispatch('hardDrop');
    await expect(latest.game.getState()).toMatchObject({ piece: null, clearingRows: [12, 13] });
    await waitFor(() => expect(latest.game.getState().phase).toBe('falling'));
    await expectBottom('.......', '...#...');
  },
};

export const Scoring: GameStory = {
  name: '4. Scoring',
  args: BOULDER_HOLE,
  render: (args) => <Step4 {...args} />,
  parameters: showStep(4, step4Code),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await press(canvasElement, 'Space');
    await expectStat(canvasElement, 'score', 200);
  },
};

export const Options: GameStory = {
  name: '5. Options',
  render: (args) => <Step5 {...args} />,
  parameters: showStep(5, step5Code),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('radio', { name: 'Quarry' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await findGame(canvasElement, 'playing');
    await expect(latest.game.getState().next[1]?.name).toBe('boulder');
  },
};

export const OtherLabels: GameStory = {
  name: 'Other labels',
  render: (args) => <PebblesRenamed {...args} />,
  parameters: showFile(renamedCode),
  async play({ canvas }) {
    const choice = await canvas.findByRole('radiogroup', { name: 'Place' });
    await expect(choice).toHaveTextContent(/Shore.*Quarry/);
  },
};

export const Bot: GameStory = {
  name: 'The bot',
  args: { autoStart: true },
  render: (args) => <PebblesBot {...args} />,
  parameters: showFile(botCode),
  async play({ canvasElement }) {
    await findLockedPiece(canvasElement);
    await expect(latest.game.getAssists()).toEqual(['bot']);
  },
};

export const Saves: GameStory = {
  args: { seed: 1 },
  render: (args) => <PebblesSaved {...args} />,
  parameters: { ...showFile(savedCode), frame: false },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await press(canvasElement, 'Space');
    await userEvent.click(canvas.getByRole('button', { name: 'Close the game' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Open the game' }));
    await findGame(canvasElement, 'paused');
    await expect(await findLockedPiece(canvasElement)).toBeInTheDocument();
  },
};

export const Replays: GameStory = {
  name: 'Checked replays',
  render: (args) => <PebblesChecked {...args} />,
  parameters: { ...showFile(checkedCode), frame: false },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await press(canvasElement, 'Space');
    latest.game.end();
    await expect(await canvas.findByText('Checked: 0 points.')).toBeVisible();
    await findLockedPiece(canvasElement);
  },
};

export const Versus: GameStory = {
  render: () => <PebblesVersus />,
  parameters: showFile(versusCode),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start' }));
    await findLockedPiece(await find(canvasElement, '.minofall-side[data-side="1"]'));
  },
};
