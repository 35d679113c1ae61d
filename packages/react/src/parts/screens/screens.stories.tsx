import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect, fireEvent } from 'storybook/test';
import { TWO_ROWS } from '../../../../../.storybook/support/boards';
import { type GameStory, gameMeta } from '../../../../../.storybook/support/game-meta';
import { find, findGame } from '../../../../../.storybook/support/play';
import { storageWithScores } from '../../../../../.storybook/support/storage';

/** The screens around a game. Each works by keyboard alone, and by mouse or touch. */
export default {
  ...gameMeta,
  title: 'Games/Screens',
  component: Tetris,
  parameters: { docs: { story: { autoplay: true } } },
} satisfies Meta<typeof Tetris>;

/** Sends keys without moving the focus, since these stories play side by side on one page. */
async function send(container: HTMLElement, ...codes: string[]): Promise<void> {
  const game = await findGame(container, 'playing');
  for (const code of codes) {
    await fireEvent.keyDown(game, { code });
    await fireEvent.keyUp(game, { code });
  }
}

/** The code of the settings screen is fetched when it is first opened. */
const LOADING = { timeout: 15_000 };

const ENDED_BY_KEY = { ...TWO_ROWS, keymap: { end: ['KeyE'] } };

/** It offers the choices that the rule set has. Your props are their starting values. */
export const Start: GameStory = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('radio', { name: 'Easy' })).toBeChecked();
    await expect(await canvas.findByRole('checkbox', { name: 'Rising speed' })).not.toBeChecked();
  },
};

/** The board is on show before the game, and a mark tells of slow mode or step mode. */
export const StartingPosition: GameStory = {
  args: { ...TWO_ROWS, autoStart: false, rules: 'modern', goal: { dig: true }, pace: 0.5 },
  async play({ canvas }) {
    await expect(await canvas.findByRole('group', { name: 'Modern' })).toHaveTextContent(
      'Slow mode',
    );
  },
};

/** P or Esc pauses. So does leaving the game, or hiding its tab. */
export const Pause: GameStory = {
  args: TWO_ROWS,
  async play({ canvas, canvasElement }) {
    await send(canvasElement, 'KeyP');
    const screen = await canvas.findByRole('group', { name: 'Paused' });
    await expect(screen).toHaveTextContent('End game');
  },
};

/** Keys that are still being hit as the game ends do not dismiss the result. */
export const GameOver: GameStory = {
  args: { ...ENDED_BY_KEY, highScores: false },
  async play({ canvasElement }) {
    await send(canvasElement, 'Space', 'KeyE');
    const screen = await find(canvasElement, '[data-screen="result"]');
    await expect(screen).toHaveTextContent('4 points, 2 rows');
  },
};

/** A win is a moment, and its time is the headline. */
export const Win: GameStory = {
  args: { ...TWO_ROWS, goal: { lines: 2 }, countdown: false },
  async play({ canvasElement }) {
    await send(canvasElement, 'Space');
    await expect(await find(canvasElement, '.minofall-moment')).toHaveTextContent('You won');
  },
};

/** The second game here beats the first, by two rows to none. */
export const PersonalBest: GameStory = {
  args: { ...ENDED_BY_KEY, rules: 'modern' },
  async play({ canvas, canvasElement }) {
    await send(canvasElement, 'ArrowLeft', 'Space', 'KeyE');
    await fireEvent.click(await canvas.findByRole('button', { name: 'Save' }));
    await fireEvent.click(await canvas.findByRole('button', { name: 'Play again' }));
    await send(canvasElement, 'Space', 'KeyE');
    await expect(await canvas.findByText('New personal best')).toBeVisible();
  },
};

/** `resultActions` puts your own links and buttons on the result. */
export const ResultActions: GameStory = {
  args: ENDED_BY_KEY,
  render: (args) => <Tetris {...args} resultActions={<a href="#prizes">See the prizes</a>} />,
  async play({ canvas, canvasElement }) {
    await send(canvasElement, 'Space', 'KeyE');
    await expect(await canvas.findByRole('link', { name: 'See the prizes' })).toBeVisible();
  },
};

/** A score that makes the top ten asks for a name, which is stored as it is typed. */
export const NameEntry: GameStory = {
  args: ENDED_BY_KEY,
  async play({ canvas, canvasElement }) {
    await send(canvasElement, 'Space', 'KeyE');
    await fireEvent.change(await canvas.findByRole('textbox'), { target: { value: 'Kit' } });
    await expect(await canvas.findByRole('row', { name: /Kit/, current: true })).toBeVisible();
  },
};

/** The table for the chosen kind of game, reached from the start screen. */
export const HighScores: GameStory = {
  parameters: { createStorage: storageWithScores },
  async play({ canvas }) {
    await fireEvent.click(await canvas.findByRole('button', { name: 'High scores' }));
    await expect(await canvas.findByRole('row', { name: /^1 Heron 1,240/ })).toBeVisible();
  },
};

/** A player's keys, handling and comfort. `settings` hides groups, and `defaultSettings` starts them. */
export const Settings: GameStory = {
  args: { defaultSettings: { repeat: { softDrop: 30 } } },
  async play({ canvas }) {
    await fireEvent.click(await canvas.findByRole('button', { name: 'Settings' }));
    await fireEvent.click(await canvas.findByRole('button', { name: 'WASD' }, LOADING));
    await expect(await canvas.findByRole('button', { name: 'Left: A' })).toBeVisible();
  },
};

/** The goal and every key, with the gestures on a touch device. F1 or / opens it at any time. */
export const Help: GameStory = {
  args: { rules: 'modern', goal: { lines: 40 } },
  async play({ canvas }) {
    await fireEvent.click(await canvas.findByRole('button', { name: 'Help' }));
    const help = await canvas.findByRole('document', { name: 'Help' });
    await expect(help).toHaveTextContent('Clear 40 rows');
  },
};

/** `tips` go at the end of the help. */
export const Tips: GameStory = {
  render: (args) => <Tetris {...args} tips={<p>Keep the stack flat.</p>} />,
  async play({ canvas }) {
    await fireEvent.click(await canvas.findByRole('button', { name: 'Help' }));
    await expect(await canvas.findByText('Keep the stack flat.')).toBeInTheDocument();
  },
};

/** The boss key freezes the game behind a prompt. Any key resumes. */
export const Boss: GameStory = {
  args: { autoStart: true, keymap: { boss: ['KeyQ'] } },
  async play({ canvas, canvasElement }) {
    await send(canvasElement, 'KeyQ');
    await expect(await canvas.findByText('A>')).toBeVisible();
    await expect(await find(canvasElement, '.minofall-board')).not.toBeVisible();
  },
};
