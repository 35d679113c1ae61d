import {
  Tetris,
  TetrisButton,
  TetrisFigures,
  TetrisNameField,
  type TetrisProps,
  TetrisScreen,
  TetrisSummary,
  useTetrisControls,
} from '@minofall/react';
import type { ReactNode } from 'react';

function Result(): ReactNode {
  const { start } = useTetrisControls();
  return (
    <TetrisScreen title="Well played">
      <TetrisSummary />
      <TetrisFigures />
      <TetrisNameField />
      <TetrisButton onClick={start}>Once more</TetrisButton>
    </TetrisScreen>
  );
}

export function ResultPieces(props: TetrisProps): ReactNode {
  return <Tetris {...props} screens={{ result: <Result /> }} />;
}
