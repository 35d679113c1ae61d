import { Tetris, type TetrisCell } from '@minofall/react';
import type { ReactNode } from 'react';

function Logo({ size }: TetrisCell): ReactNode {
  return (
    <>
      <rect x={1} y={1} width={size - 2} height={size - 2} rx={4} fill="currentColor" />
      <image href="/logo.svg" x={4} y={4} width={size - 8} height={size - 8} />
    </>
  );
}

export const Branded = () => <Tetris renderCell={Logo} />;
