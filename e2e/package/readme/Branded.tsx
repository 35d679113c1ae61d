import { Tetris, type TetrisCell, TetrisResultScreen, useTetrisResult } from '@minofall/react';

const Tile = ({ size }: TetrisCell) => (
  <rect width={size} height={size} rx={8} fill="currentColor" />
);
const Coupon = () => <TetrisResultScreen>Code: SAVE{useTetrisResult()?.lines}</TetrisResultScreen>;

export const Game = () => (
  <Tetris rules="modern" renderCell={Tile} screens={{ result: <Coupon /> }} />
);
