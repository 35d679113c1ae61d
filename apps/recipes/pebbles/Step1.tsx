import { boxPieces, defineRules, turnWithKicks } from '@minofall/engine';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';

export const step1 = defineRules({ id: 'pebbles-step-1' }, () => ({
  width: 7,
  height: 14,
  pieces: boxPieces({
    dot: ['#'],
    pair: ['##', '..'],
    corner: ['#.', '##'],
    bar: ['...', '###', '...'],
    boulder: ['.#.', '###', '.#.'],
  }),
  // In place, to the left, to the right, and up.
  turn: turnWithKicks([
    [0, 0],
    [-1, 0],
    [1, 0],
    [0, 1],
  ]),
  lock: 500,
  ghost: true,
}));

export function Step1(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={step1()} />;
}
