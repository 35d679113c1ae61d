import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { ONE_DROP, TWO_ROWS } from '../../.storybook/support/boards';
import { type GameStory, gameMeta, latest } from '../../.storybook/support/game-meta';
import {
  dropUntil,
  expectBottom,
  expectStat,
  findGame,
  press,
} from '../../.storybook/support/play';
import { showFile } from '../../.storybook/support/snippet';
import { CubedScore } from '../recipes/CubedScore';
import cubedScoreCode from '../recipes/CubedScore.tsx?raw';
import { RetroGame } from '../recipes/variants/RetroGame';
import retroCode from '../recipes/variants/RetroGame.tsx?raw';
import { SpitefulGame } from '../recipes/variants/SpitefulGame';
import spitefulCode from '../recipes/variants/SpitefulGame.tsx?raw';
import { ZenGame } from '../recipes/variants/ZenGame';
import zenCode from '../recipes/variants/ZenGame.tsx?raw';

/**
 * Four games run on one engine. `rules` takes the name of one, or a rule set from `@minofall/engine`.
 * The start screen, the panels and the list of keys follow from what it offers. Retro, Spiteful and
 * Zen are variants, which you import from `@minofall/engine/variants`.
 */
export default { ...gameMeta, title: 'Games/Rule sets', component: Tetris } satisfies Meta<
  typeof Tetris
>;

/** The default. Pieces turn on axes and lock as they land. A clear scores rows² × speed. */
export const Classic: GameStory = {
  args: { rules: 'classic', speed: 2, ...TWO_ROWS },
  async play({ canvasElement }) {
    await press(canvasElement, 'Space');
    await expectStat(canvasElement, 'score', 8);
  },
};

/** A well of 10 × 22, anticlockwise turns only, and a random colour for each piece. */
export const Console: GameStory = {
  args: { rules: 'console', theme: 'terminal', autoStart: true, seed: 3 },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'Space');
    await expect(latest.game.getState().board).toHaveLength(22);
    await expect(latest.game.getState().score).toBeGreaterThan(5);
    await expect(canvas.queryByText('Turn back')).toBeNull();
  },
};

/** Played on the digit keys. Levels count down from 9, and the preview costs points. */
export const Quatris: GameStory = {
  args: { rules: 'quatris', theme: 'terminal', autoStart: true, queue: ['O'] },
  async play({ canvasElement }) {
    await press(canvasElement, 'Digit1', 'Digit1', 'Space');
    await expectBottom('..##......', '..##......');
    await press(canvasElement, 'Digit9');
    await expectStat(canvasElement, 'level', 8);
  },
};

/** Wall kicks, bags of seven, hold, a ghost and lock delay, with T-spins and combos. */
export const Modern: GameStory = {
  args: { rules: 'modern', ...ONE_DROP, queue: ['T', 'I'] },
  async play({ canvas, canvasElement }) {
    await press(canvasElement, 'KeyC', 'Space');
    await expectStat(canvasElement, 'lines', 1);
    await expect(canvas.getByRole('img', { name: 'T' })).toBeVisible();
  },
};

const showRules = (code: string): object => ({
  ...showFile(code),
  controls: { exclude: ['rules'] },
});

/** The 1989 cartridge game: no hard drop, hold or kicks, and a wait after every piece. */
export const Retro: GameStory = {
  args: TWO_ROWS,
  render: (args) => <RetroGame {...args} />,
  parameters: showRules(retroCode),
  async play({ canvasElement }) {
    await findGame(canvasElement, 'playing');
    while (latest.game.getState().piece) latest.game.dispatch('softDrop');
    await expect(latest.game.getState().clearingRows).toEqual([18, 19]);
    await expectStat(canvasElement, 'lines', 2);
    await waitFor(() => expectBottom('..........', '##......##'));
  },
};

/** Always deals the worst piece, after qntm's HATETRIS. Nothing falls until you move it. */
export const Spiteful: GameStory = {
  args: { autoStart: true },
  render: (args) => <SpitefulGame {...args} />,
  parameters: showRules(spitefulCode),
  async play({ canvasElement }) {
    await press(canvasElement, 'Space');
    await expectBottom('.....##...', '....##....');
    await expect(latest.game.getState().piece?.name).toBe('S');
  },
};

/** The modern game at level 1 for good. A stack that reaches the top is emptied, and play goes on. */
export const Zen: GameStory = {
  args: { autoStart: true, board: Array(17).fill('#########.'), queue: ['O', 'O', 'O', 'T'] },
  render: (args) => <ZenGame {...args} />,
  parameters: showRules(zenCode),
  async play({ canvasElement }) {
    await dropUntil(canvasElement, () => expectBottom('..........'));
    await expect(latest.game.getState().status).toBe('playing');
  },
};

/**
 * `deriveRules` changes a part of any rule set. This one scores rows³ × 100. For a whole new game,
 * see [Build a variant](?path=/docs/guides-build-a-variant--docs).
 */
export const Derived: GameStory = {
  name: 'Your own rules',
  args: TWO_ROWS,
  render: (args) => <CubedScore {...args} />,
  parameters: showRules(cubedScoreCode),
  async play({ canvasElement }) {
    await press(canvasElement, 'Space');
    await expectStat(canvasElement, 'score', 800);
  },
};
