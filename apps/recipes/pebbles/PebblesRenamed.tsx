import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';
import { pebblesRules } from './pebbles';

export function PebblesRenamed(props: TetrisProps): ReactNode {
  return (
    <Tetris
      {...props}
      rules={pebblesRules()}
      labels={{ ground: 'Place', 'ground.beach': 'Shore' }}
    />
  );
}
