import { spitefulRules } from '@minofall/engine/variants';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';

export function SpitefulGame(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={spitefulRules()} />;
}
