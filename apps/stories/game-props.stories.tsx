import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ONE_DROP } from '../../.storybook/support/boards';
import { type GameStory, gameMeta, latest } from '../../.storybook/support/game-meta';
import {
  dropUntil,
  expectBottom,
  expectStat,
  findGame,
  findLockedPiece,
  press,
} from '../../.storybook/support/play';

/**
 * These props define a game. They are read when one starts, so a new value, or an inline array,
 * never disturbs play. `rules` and `pieces` have pages of their own, under Games.
 */
export default { ...gameMeta, title: 'Props/Game', component: Tetris } satisfies Meta<
  typeof Tetris
>;

/** Plays time on the latest game, and tells how many rows its piece fell. */
function rowsFallenIn(ms: number): number {
  const height = (): number => latest.game.getState().piece?.y ?? Number.NaN;
  const before = height();
  latest.game.advance(ms);
  return height() - before;
}

/** `level` is where any rule set starts. In the classic game it is the speed. */
export const Level: GameStory = {
  args: { rules: 'modern', level: 5 },
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByRole('slider')).toHaveAttribute('aria-valuetext', '5');
    await expectStat(canvasElement, 'level', 5);
  },
};

/** `speed` sets the start screen's slider, from 1 to 10. It multiplies the score too. */
export const Speed: GameStory = {
  args: { speed: 5 },
  async play({ canvas, canvasElement }) {
    await expect(canvas.getByRole('slider')).toHaveAttribute('aria-valuetext', '5');
    await expectStat(canvasElement, 'level', 5);
  },
};

/** `risingSpeed` adds one to the speed every 10 rows. */
export const RisingSpeed: GameStory = {
  args: {
    risingSpeed: true,
    autoStart: true,
    board: Array(10).fill('####..####'),
    queue: Array(5).fill('O'),
  },
  async play({ canvasElement }) {
    await dropUntil(canvasElement, () => expect(latest.game.getState().lines).toBe(10));
    await expectStat(canvasElement, 'level', 2);
  },
};

/** With a `seed`, every game deals the same pieces, on any machine. A date makes a daily game. */
export const Seed: GameStory = {
  args: { seed: 2025, autoStart: true, highScores: false },
  async play({ canvas, canvasElement }) {
    async function stackAfterThreeDrops(): Promise<unknown> {
      await findGame(canvasElement, 'playing');
      for (let drop = 0; drop < 3; drop++) latest.game.dispatch('hardDrop');
      return latest.game.getState().board;
    }
    const first = await stackAfterThreeDrops();
    latest.game.end();
    (await canvas.findByRole('button', { name: 'Play again' })).click();
    await expect(await stackAfterThreeDrops()).toEqual(first);
  },
};

/** `board` fills the bottom rows: `#` is a cell and `.` a gap. */
export const Board: GameStory = {
  args: { board: ['#........#', '##..##..##', '###.##.###'], autoStart: true },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    await expectBottom('#........#', '##..##..##', '###.##.###');
  },
};

/** In place of `#`, a digit from `1` to `9` gives a cell that colour, and a piece's name gives it the piece's. */
export const ColoredBoard: GameStory = {
  name: 'A coloured board',
  args: { board: ['J........L', 'JJJ.OO.LLL', '123.OO.567'], autoStart: true },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    const colors = latest.game
      .getState()
      .board.at(-1)
      ?.map((cell) => cell?.color ?? null);
    await expect(colors).toEqual([1, 2, 3, null, 2, 2, null, 5, 6, 7]);
    await expect(await findLockedPiece(canvasElement)).toBeVisible();
  },
};

/** `queue` names the first pieces. The usual order follows them. */
export const Queue: GameStory = {
  args: { ...ONE_DROP, queue: ['I', 'T', 'Z'] },
  async play({ canvas, canvasElement }) {
    await expect(await canvas.findByRole('img', { name: 'T' })).toBeVisible();
    await press(canvasElement, 'Space');
    await expect(await canvas.findByRole('img', { name: 'Z' })).toBeVisible();
  },
};

/** `pace` slows or hastens any rule set, from 0.25 to 4. The points stay the same. */
export const Pace: GameStory = {
  args: { pace: 0.25, autoStart: true },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    await expect(rowsFallenIn(8000)).toBe(2);
  },
};

/** `gravity={false}` is step mode: a piece waits for a key, however long that takes. */
export const Gravity: GameStory = {
  args: { gravity: false, autoStart: true },
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    await expect(rowsFallenIn(60_000)).toBe(0);
  },
};

/** `repeat` is the wait before a held key repeats, and between its repeats, in milliseconds. */
export const Repeat: GameStory = {
  args: { repeat: { delay: 80, rate: 10 }, autoStart: true, queue: ['O'] },
  async play({ canvasElement, userEvent }) {
    (await findGame(canvasElement, 'playing')).focus();
    await userEvent.keyboard('[ArrowLeft>]');
    // Too short for the default delay to pass.
    latest.game.advance(120);
    await expect(latest.game.getState().piece?.x).toBe(0);
    await userEvent.keyboard('[/ArrowLeft]');
  },
};
