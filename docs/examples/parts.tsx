import {
  TetrisBoard,
  TetrisClock,
  TetrisNext,
  TetrisOverlay,
  TetrisRoot,
  useTetris,
} from '@minofall/react';
import type { ReactNode } from 'react';

function Rows(): ReactNode {
  const lines = useTetris((state) => state.lines);
  return <p>{lines} of 40 rows</p>;
}

export const Sprint = () => (
  <TetrisRoot goal={{ lines: 40 }} style={{ display: 'flex', gap: 16, padding: 16 }}>
    <TetrisBoard width={220} />
    <div>
      <TetrisNext />
      <TetrisClock />
      <Rows />
    </div>
    <TetrisOverlay />
  </TetrisRoot>
);
