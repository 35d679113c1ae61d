import { Tetris } from '@minofall/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

const meta = { title: 'Tetris', component: Tetris } satisfies Meta<typeof Tetris>;
export default meta;

export const Playground: StoryObj<typeof meta> = { args: { highScores: false } };
