import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';
import { pebblesRules } from './pebbles';

export function PebblesBot(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={pebblesRules()} mode="auto" />;
}
