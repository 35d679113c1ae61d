import { modernRules } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { TetrisReplay } from '@minofall/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
import { looksArgTypes } from '../../../../../.storybook/support/arg-types';
import { withFrame } from '../../../../../.storybook/support/game-meta';
import { expectStat, findLockedPiece } from '../../../../../.storybook/support/play';
import { recordGame, recordMatch } from '../../../../../.storybook/support/recording';

const replay = recordGame({ rules: modernRules({ level: 5 }), seed: 42 }, 45);

const meta = {
  title: 'Components/TetrisReplay',
  component: TetrisReplay,
  tags: ['!autodocs'],
  decorators: [withFrame],
  args: { replay, onError: fn() },
  argTypes: { ...looksArgTypes, rules: { control: false }, onError: { control: false } },
  render: (args) => <TetrisReplay key={`${args.autoPlay}`} {...args} />,
} satisfies Meta<typeof TetrisReplay>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Paste a replay of your own into `replay`. */
export const Playground: Story = {
  args: { autoPlay: true },
  async play({ canvas, canvasElement }) {
    await findLockedPiece(canvasElement);
    await expect(canvas.getByRole('button', { name: 'Pause' })).toBeVisible();
  },
};

/** Without `autoPlay` it waits. The bar seeks either way, and ends on the checked score. */
export const Seeking: Story = {
  args: { theme: 'dark' },
  async play({ args, canvas, canvasElement }) {
    const bar = await canvas.findByRole<HTMLInputElement>('slider', { name: 'Position' });
    const checked = openReplay(args.replay);
    if (!checked.ok) throw new Error(checked.error.message);
    await expectStat(canvasElement, 'score', 0);
    await fireEvent.change(bar, { target: { value: bar.max } });
    await expectStat(canvasElement, 'score', checked.score);
  },
};

/** The text of a match, from `onRoundOver` or `encodeMatch`, shows all its boards and the winner. */
export const Match: Story = {
  name: 'A match',
  args: { replay: recordMatch({ rules: modernRules(), seed: 3 }) },
  async play({ canvas }) {
    const bar = await canvas.findByRole<HTMLInputElement>('slider', { name: 'Position' });
    await fireEvent.change(bar, { target: { value: bar.max } });
    await expect(await canvas.findByText('Winner')).toBeVisible();
  },
};

/** Bad text never throws. The viewer is told what is wrong, and so is `onError`. */
export const CutOff: Story = {
  name: 'A damaged replay',
  args: { replay: replay.slice(0, 80) },
  async play({ args, canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('cannot be opened');
    await expect(args.onError).toHaveBeenCalledWith(expect.objectContaining({ code: 'cutOff' }));
  },
};
