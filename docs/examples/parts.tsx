import { TetrisBoard, TetrisNext, TetrisOverlay, TetrisRoot, useTetris } from '@minofall/react';
import type { ReactNode } from 'react';

function RowsLeft(): ReactNode {
  const lines = useTetris((state) => state.lines);
  return <p>{Math.max(0, 40 - lines)} rows to go</p>;
}

export const Sprint = () => (
  <TetrisRoot speed={5} style={{ display: 'flex', gap: 16, padding: 16 }}>
    <TetrisBoard width={220} />
    <div>
      <TetrisNext />
      <RowsLeft />
    </div>
    <TetrisOverlay />
  </TetrisRoot>
);
