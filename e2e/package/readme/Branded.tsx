import { Tetris, type TetrisCell, TetrisResultScreen, useTetrisResult } from '@minofall/react';

const Tile = ({ size }: TetrisCell) => (
  <rect width={size} height={size} rx={8} fill="currentColor" />
);

function Coupon() {
  const result = useTetrisResult();
  const rows = result?.assisted ? 0 : result?.lines;
  const text = rows ? `Code: SAVE${rows}` : 'Clear a row without help to win a code.';
  return <TetrisResultScreen>{text}</TetrisResultScreen>;
}

export const Game = () => (
  <Tetris
    rules="modern"
    renderCell={Tile}
    screens={{ result: <Coupon /> }}
    settings={{ pace: false }} // No slow mode or step mode where there is a prize.
  />
);
