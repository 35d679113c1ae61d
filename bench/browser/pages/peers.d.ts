// The peers are installed only for a benchmark run, so the type check cannot read their own types.
declare module 'react-tetris' {
  import type { ComponentType, ReactNode } from 'react';

  interface Parts {
    HeldPiece: ComponentType;
    Gameboard: ComponentType;
    PieceQueue: ComponentType;
    points: number;
    linesCleared: number;
  }
  export default function Tetris(props: { children(parts: Parts): ReactNode }): ReactNode;
}

declare module 'react-tetris-ts' {
  export default function Tetris(): import('react').ReactNode;
}
