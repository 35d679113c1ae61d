import { Tetris } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { type GameStory, gameMeta } from '../../../../../.storybook/support/game-meta';
import { find, findGame } from '../../../../../.storybook/support/play';
import { preset } from '../../../../../.storybook/support/presets';
import { sheetUrls } from '../../testing/sheet-urls';

/**
 * All of these props are live: change one and the game plays on. For colours and fonts of your
 * own, see the [custom theme](?path=/docs/examples-recipes--docs#custom-theme). `layer` and
 * `theme="inherit"` are under [Tailwind](?path=/docs/guides-tailwind--docs#try-it), and `renderCell`
 * under [Make it your own](?path=/docs/examples-make-it-your-own--docs#a-logo-on-the-blocks).
 */
export default { ...gameMeta, title: 'Props/Looks', component: Tetris } satisfies Meta<
  typeof Tetris
>;

const PLAYED_BY_BOT = { attract: true, pieces: 'hard', speed: 6, seed: 11 } as const;
const LIGHT = 'rgb(243, 239, 231)';
const DARK = 'rgb(23, 26, 38)';

async function expectBackground(container: HTMLElement, color: string): Promise<void> {
  const game = await findGame(container, 'playing');
  await waitFor(() => expect(getComputedStyle(game).backgroundColor).toBe(color));
}

const systemColor = (): string =>
  matchMedia('(prefers-color-scheme: dark)').matches ? DARK : LIGHT;

/** The default `theme` is light or dark, as the device prefers. */
export const System: GameStory = {
  args: { theme: 'system', ...PLAYED_BY_BOT },
  play: ({ canvasElement }) => expectBackground(canvasElement, systemColor()),
};

/** `theme="light"`, whatever the device prefers. */
export const Light: GameStory = {
  args: { theme: 'light', ...PLAYED_BY_BOT },
  play: ({ canvasElement }) => expectBackground(canvasElement, LIGHT),
};

/** `theme="dark"`, whatever the device prefers. */
export const Dark: GameStory = {
  args: { theme: 'dark', ...PLAYED_BY_BOT },
  play: ({ canvasElement }) => expectBackground(canvasElement, DARK),
};

/** `theme="terminal"` has the character cells of a text console. */
export const Terminal: GameStory = {
  args: { theme: 'terminal', ...PLAYED_BY_BOT },
  play: ({ canvasElement }) => expectBackground(canvasElement, 'rgb(0, 0, 0)'),
};

/** `patterns` marks each kind of piece, for a player who cannot tell the colours apart. */
export const Patterns: GameStory = {
  args: { patterns: true, ...PLAYED_BY_BOT },
  async play({ canvasElement }) {
    await expect(await find(canvasElement, '.minofall-falling .minofall-patterns')).toBeVisible();
  },
};

/**
 * `language` is imported data, for all that is shown or spoken. English needs no import, and the
 * others are model-translated. The toolbar's globe sets it for every story that names none.
 */
export const Polish: GameStory = {
  args: { language: preset.language('polish') },
  async play({ canvas }) {
    await expect(canvas.getByRole('application')).toHaveAttribute('lang', 'pl');
    await expect(canvas.getByRole('button', { name: 'Graj' })).toBeVisible();
  },
};

/** `labels` replaces any of the strings. The others stay as the language has them. */
export const OwnLabels: GameStory = {
  name: 'Your own labels',
  args: { labels: preset.labels('own') },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: 'Pour one' })).toBeVisible();
    await expect(canvas.getByRole('button', { name: 'High scores' })).toBeVisible();
  },
};

/** There is no size prop. The layout follows the container, down to these 240 × 320 pixels. */
export const Small: GameStory = {
  args: PLAYED_BY_BOT,
  parameters: { frame: { width: 240, height: 320 } },
  async play({ canvasElement }) {
    const { offsetWidth, offsetHeight } = await find(canvasElement, '.minofall-layout');
    await expect(offsetWidth).toBeLessThanOrEqual(240);
    await expect(offsetHeight).toBeLessThanOrEqual(320);
  },
};

/** Under a content security policy, `nonce` goes on the `<style>` elements that a server sends. */
export const Nonce: GameStory = {
  args: { nonce: 'from-your-server', autoStart: true },
  async play({ canvasElement }) {
    await expectBackground(canvasElement, systemColor());
  },
};

/** `unstyled` brings no styles. Import `@minofall/react/styles.css`, or your own. */
export const Unstyled: GameStory = {
  args: { unstyled: true, autoStart: true },
  render: (args) => (
    <>
      {sheetUrls.map((url) => (
        <link key={url} rel="stylesheet" href={url} />
      ))}
      <Tetris {...args} />
    </>
  ),
  async play({ canvasElement }) {
    await expectBackground(canvasElement, systemColor());
    await expect(canvasElement.ownerDocument.adoptedStyleSheets).toEqual([]);
  },
};
