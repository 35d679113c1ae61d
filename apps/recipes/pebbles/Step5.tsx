import { defineRules } from '@minofall/engine';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';
import { dealer } from './Step2';
import { step4 } from './Step4';

export const step5 = defineRules<{ level: number; ground: 'beach' | 'quarry' }>(
  {
    id: 'pebbles-step-5',
    options: { level: 1, ground: 'beach' },
    choices: { level: [1, 2, 3, 4, 5], ground: ['beach', 'quarry'] },
    labels: { ground: 'Ground', 'ground.beach': 'Beach', 'ground.quarry': 'Quarry' },
  },
  ({ level: startLevel, ground }) => ({
    ...step4(),
    randomizer: dealer(ground === 'quarry' ? 2 : 5),
    startLevel,
    levelAfterLock: (lines) => startLevel + Math.floor(lines / 8),
  }),
);

export function Step5(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={step5()} />;
}
