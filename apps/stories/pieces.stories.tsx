import { Tetris } from '@minofall/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { type GameStory, gameMeta, latest } from '../../.storybook/support/game-meta';
import { expectBottom, findGame, press } from '../../.storybook/support/play';
import { preset } from '../../.storybook/support/presets';
import { showFile } from '../../.storybook/support/snippet';
import { PieceGallery } from '../recipes/PieceGallery';
import galleryCode from '../recipes/PieceGallery.tsx?raw';

/**
 * The classic game has two piece sets, and takes your own. A piece turns on one of its cells, its
 * axis, which is drawn as a red dot. Click a game to give it the keyboard.
 */
export default { ...gameMeta, title: 'Games/Piece sets', component: Tetris } satisfies Meta<
  typeof Tetris
>;

/** The 7 shapes of four cells. */
export const Easy: GameStory = {
  args: { pieces: 'easy', autoStart: true },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    const sizes = latest.game.settings.rules.pieces.map(({ shapes }) => shapes[0]?.cells.length);
    await expect(sizes).toEqual([4, 4, 4, 4, 4, 4, 4]);
  },
};

/** All 29 shapes of one to five cells. */
export const Hard: GameStory = {
  args: { pieces: 'hard', autoStart: true },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    await expect(latest.game.settings.rules.pieces).toHaveLength(29);
  },
};

/** The hard set, with its axes and the names that `queue` takes. The square does not turn. */
export const AllPieces: StoryObj<typeof PieceGallery> = {
  name: 'All 29 pieces',
  args: { turns: 0 },
  argTypes: { turns: { control: { type: 'range', min: 0, max: 3 } } },
  render: ({ turns, theme, patterns }) => <PieceGallery {...{ turns, theme, patterns }} />,
  parameters: {
    ...showFile(galleryCode),
    controls: { include: ['turns', 'theme', 'patterns'] },
    frame: false,
  },
  async play({ canvas }) {
    const axesOf = (name: string): number | undefined =>
      canvas
        .getByRole('figure', { name })
        .querySelector('.minofall-axis')
        ?.getAttribute('d')
        ?.match(/M/g)?.length;
    await expect(canvas.getAllByRole('figure')).toHaveLength(29);
    await expect(['O', 'T', 'I'].map((name) => axesOf(name) ?? 0)).toEqual([0, 1, 2]);
  },
};

/** Draw each piece as rows of text: `#` is a cell, `o` a cell that is an axis, `.` empty. */
export const OwnPieces: GameStory = {
  name: 'Your own pieces',
  args: { pieces: preset.pieces('own'), autoStart: true, queue: ['arch', 'stairs'] },
  async play({ canvasElement }) {
    await press(canvasElement, 'Space');
    await expectBottom('...###....', '...#.#....');
  },
};
