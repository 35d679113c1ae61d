import { defineRules } from '@minofall/engine';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';
import { step2 } from './Step2';

export const step3 = defineRules({ id: 'pebbles-step-3' }, () => ({
  ...step2(),
  clearDelay: ({ rows }) => 200 + 100 * rows,
  entryDelay: ({ piece }) => (piece.name === 'boulder' ? 500 : 100),
}));

export function Step3(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={step3()} />;
}
