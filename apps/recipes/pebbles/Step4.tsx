import { defineRules } from '@minofall/engine';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';
import { step3 } from './Step3';

export const step4 = defineRules({ id: 'pebbles-step-4' }, () => ({
  ...step3(),
  score: ({ rows, level, piece }) => rows * rows * level * (piece.name === 'boulder' ? 50 : 10),
  levelAfterLock: (lines) => 1 + Math.floor(lines / 8),
  fallTime: (level) => 3000 / (level + 2),
}));

export function Step4(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={step4()} />;
}
