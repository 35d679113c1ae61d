import { Tetris, type TetrisCell } from '@minofall/react';
import type { ReactNode } from 'react';

/** A coffee bean on a tile. `currentColor` is the colour of its piece. */
function Bean({ size, place }: TetrisCell): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 20 20" aria-hidden="true">
      <rect x={0.5} y={0.5} width={19} height={19} rx={5} fill="currentColor" />
      {place !== 'ghost' && (
        <g transform="rotate(35 10 10)">
          <ellipse cx={10} cy={10} rx={4.8} ry={6.8} fill="#3b2314" />
          <path d="M10 3c-3 5 3 9 0 14" fill="none" stroke="currentColor" strokeWidth={1.2} />
        </g>
      )}
    </svg>
  );
}

export function LogoBlocks(): ReactNode {
  return <Tetris rules="modern" theme="dark" renderCell={Bean} attract highScores={false} />;
}
