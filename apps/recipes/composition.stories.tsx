import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { dropUntil, expectStat, find, findGame, press } from '../../.storybook/support/play';
import { showFile } from '../../.storybook/support/snippet';
import { CanvasGame } from './CanvasGame';
import canvasCode from './CanvasGame.tsx?raw';
import { HostGame } from './HostGame';
import hostCode from './HostGame.tsx?raw';
import { Puzzle } from './Puzzle';
import puzzleCode from './Puzzle.tsx?raw';
import { Scoreboard } from './Scoreboard';
import scoreboardCode from './Scoreboard.tsx?raw';

export default {
  title: 'Examples/Composition',
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

export const CustomLayout: StoryObj = {
  render: () => <Scoreboard />,
  parameters: showFile(scoreboardCode),
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await press(canvasElement, 'Space');
    await expect(await canvas.findByText(/^[1-9]\d points$/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Take a break' }));
    await userEvent.click(await canvas.findByRole('button', { name: 'Resume' }));
    await findGame(canvasElement, 'playing');
  },
};

export const CanvasRenderer: StoryObj = {
  render: () => <CanvasGame />,
  parameters: showFile(canvasCode),
  async play({ canvas, canvasElement, userEvent }) {
    const picture = (await find(canvasElement, 'canvas')) as HTMLCanvasElement;
    function isFloorPainted(): boolean | undefined {
      const line = picture.getContext('2d')?.getImageData(0, picture.height - 24, picture.width, 1);
      return line?.data.some(Boolean);
    }
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await expect(isFloorPainted()).toBe(false);
    await press(canvasElement, 'Space');
    await waitFor(() => expect(isFloorPainted()).toBe(true));
  },
};

const times = (count: number, code: string): string[] => Array(count).fill(code);

export const PuzzleGame: StoryObj = {
  name: 'Puzzle',
  render: () => <Puzzle />,
  parameters: showFile(puzzleCode),
  async play({ canvas, canvasElement, userEvent }) {
    async function place(moves: string[], piecesLeft: number): Promise<void> {
      if (moves.length) await press(canvasElement, ...moves);
      await dropUntil(canvasElement, async () => {
        const shown = await find(canvasElement, '[data-stat="piecesLeft"]');
        await expect(shown).toHaveTextContent(`${piecesLeft}`);
      });
    }
    await place([...times(2, 'ArrowUp'), ...times(2, 'ArrowLeft')], 2);
    await place(['ArrowRight'], 1);
    await place([], 0);
    await expect(canvas.getByText('Not quite.')).toBeVisible();

    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
    await place(times(3, 'ArrowRight'), 0);
    await expect(canvas.getByText('Solved!')).toBeVisible();

    await userEvent.click(canvas.getByRole('button', { name: 'Start over' }));
    await expectStat(canvasElement, 'piecesLeft', 3);
  },
};

export const HostMadeGame: StoryObj = {
  name: 'Host-made Game',
  render: () => <HostGame />,
  parameters: showFile(hostCode),
  async play({ canvas, canvasElement, userEvent }) {
    const lockedAsText = (): number | undefined =>
      canvas.getByRole('figure').textContent?.match(/#/g)?.length;
    await press(canvasElement, 'Space');
    await waitFor(() => expect(lockedAsText()).toBe(4));
    await userEvent.click(canvas.getByRole('button', { name: 'Let the bot place one' }));
    await waitFor(() => expect(lockedAsText()).toBe(8));
    await expect(canvasElement.querySelectorAll('.minofall-stack [data-color]')).toHaveLength(2);
  },
};
