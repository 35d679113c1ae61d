import { Tetris } from '@minofall/react';
import { music } from '@minofall/react/features';
import type { Meta } from '@storybook/react-vite';
import { expect, waitFor, within } from 'storybook/test';
import { ONE_DROP } from '../../.storybook/support/boards';
import { type GameStory, gameMeta } from '../../.storybook/support/game-meta';
import {
  expectBottom,
  expectStat,
  find,
  findGame,
  findLockedPiece,
  press,
} from '../../.storybook/support/play';
import { preset } from '../../.storybook/support/presets';
import { showFile } from '../../.storybook/support/snippet';
import musicCode from '../../docs/examples/music.tsx?raw';
import { ControlledPause } from '../recipes/ControlledPause';
import controlledPauseCode from '../recipes/ControlledPause.tsx?raw';

/** Who plays, when the game runs, and what the player is offered. */
export default { ...gameMeta, title: 'Props/Control', component: Tetris } satisfies Meta<
  typeof Tetris
>;

/** With `mode="auto"` the bot plays, and the keys light up as it presses them. B takes over. */
export const Mode: GameStory = {
  args: { mode: 'auto', autoStart: true, pieces: 'hard', speed: 4, seed: 7 },
  async play({ canvas, canvasElement }) {
    await findLockedPiece(canvasElement);
    await expect(await canvas.findByRole('button', { name: 'Auto play' })).toBePressed();
  },
};

/** The bot plays for points, and the captions give its plan. The star switches its style. */
export const BotStyle: GameStory = {
  args: {
    mode: 'auto',
    autoStart: true,
    rules: preset.rules('modern'),
    bot: preset.bot('attack'),
    seed: 7,
  },
  async play({ canvas, canvasElement }) {
    await findLockedPiece(canvasElement);
    await expect(await canvas.findByRole('button', { name: 'Play for points' })).toBePressed();
  },
};

/** `attract` plays game after game for show. It takes no focus and announces nothing. */
export const Attract: GameStory = {
  args: { attract: true, speed: 6, seed: 7 },
  async play({ canvas, canvasElement }) {
    await findLockedPiece(canvasElement);
    await expect(canvas.getByRole('group', { name: 'Falling blocks game' })).not.toHaveFocus();
    await expect(canvas.getByRole('status')).toBeEmptyDOMElement();
  },
};

/** `captions` explain the rules as the bot shows them. In attract mode you must ask for them. */
export const Captions: GameStory = {
  args: { attract: true, captions: true, pieces: 'hard', speed: 4, seed: 7 },
  async play({ canvasElement }) {
    await expect(await find(canvasElement, '.minofall-caption')).toHaveTextContent(/turns|locks/);
  },
};

/** `autoStart` skips the start screen. Add `autoFocus` to give the game the keyboard too. */
export const AutoStart: GameStory = {
  args: { autoStart: true },
  async play({ canvasElement }) {
    await expect(await findGame(canvasElement, 'playing')).not.toHaveFocus();
  },
};

/** `autoFocus` gives the game the keyboard at once. It suits a page that is only the game. */
export const AutoFocus: GameStory = {
  // On the docs page it would take the keys from the reader.
  tags: ['!autodocs'],
  args: { autoFocus: true, ...ONE_DROP },
  async play({ canvasElement, userEvent }) {
    await findGame(canvasElement, 'playing');
    await userEvent.keyboard('[Space]');
    await expectStat(canvasElement, 'lines', 1);
  },
};

/** With `paused` and `onPausedChange`, the pause is your state, like the value of an input. */
export const Paused: GameStory = {
  render: () => <ControlledPause />,
  parameters: { ...showFile(controlledPauseCode), controls: { disable: true }, frame: false },
  async play({ canvas, canvasElement, userEvent }) {
    await findGame(canvasElement, 'paused');
    await userEvent.click(canvas.getByRole('button', { name: 'Go' }));
    await expect(await findGame(canvasElement, 'playing')).toHaveFocus();
    await userEvent.click(canvas.getByRole('button', { name: 'Stop' }));
    await findGame(canvasElement, 'paused');
  },
};

/** `menu={false}` takes the choices off the start screen, so that your props decide. */
export const Menu: GameStory = {
  args: { menu: false, pieces: 'hard', speed: 3 },
  async play({ canvas, canvasElement }) {
    await expect(canvas.queryByRole('slider')).toBeNull();
    await expect(canvas.queryByRole('radio')).toBeNull();
    await expectStat(canvasElement, 'level', 3);
  },
};

/** `keymap` replaces the keys of a command. Keys go by position, so WASD suits any layout. */
export const Keymap: GameStory = {
  args: {
    keymap: { left: ['KeyA'], right: ['KeyD'], rotateCw: ['KeyW'], softDrop: ['KeyS'] },
    autoStart: true,
    queue: ['O'],
  },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'KeyA', 'KeyA', 'ArrowRight', 'Space');
    await expectBottom('..##......');
    await expect(within(canvas.getByRole('list')).getByText('A')).toBeVisible();
  },
};

/** `hint` offers H and a button, which outline the bot's choice. Such a game is not ranked. */
export const Hint: GameStory = {
  args: { hint: true, ...ONE_DROP },
  async play({ canvasElement }) {
    await waitFor(async () => {
      // The key does nothing until the bot has loaded.
      await press(canvasElement, 'KeyH');
      await expect(canvasElement.querySelector('.minofall-target')).toBeVisible();
    });
  },
};

/** `effects={false}` leaves out the sparks, trails and words. Drop the piece with each value. */
export const Effects: GameStory = {
  args: { ...ONE_DROP, effects: false, autoStart: true },
  async play({ canvasElement }) {
    await expect(await findGame(canvasElement, 'playing')).not.toHaveAttribute('data-effects');
  },
};

/** `features={[music]}` adds a quiet tune, which begins after the first key and quickens with the speed. */
export const Music: GameStory = {
  args: { sound: true, autoStart: true },
  render: (args) => <Tetris {...args} features={[music]} />,
  parameters: showFile(musicCode),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Sound' })).toBePressed();
  },
};

/** `sound` turns the sounds on from the first key. M and the toolbar's button mute them. */
export const Sound: GameStory = {
  args: { sound: true, autoStart: true },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Sound' })).toBePressed();
  },
};

/** `bossCovers="window"` hides the whole page. Here Q is the boss key, and any key resumes. */
export const BossCovers: GameStory = {
  args: { bossCovers: 'window', keymap: { boss: ['KeyQ'] }, autoStart: true },
  async play({ canvas, canvasElement, userEvent }) {
    await press(canvasElement, 'KeyQ');
    const { width, height } = (await canvas.findByText('A>')).getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    await expect([Math.round(width), Math.round(height)]).toEqual([clientWidth, clientHeight]);
    await userEvent.keyboard('[KeyA]');
    await findGame(canvasElement, 'playing');
  },
};
