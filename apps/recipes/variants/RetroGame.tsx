import { retroRules } from '@minofall/engine/variants';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';

export function RetroGame(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={retroRules()} />;
}
