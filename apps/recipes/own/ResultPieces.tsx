import {
  Tetris,
  TetrisButton,
  TetrisNameField,
  type TetrisProps,
  TetrisResultStats,
  TetrisResultSummary,
  TetrisScreen,
  useTetrisControls,
} from '@minofall/react';
import type { ReactNode } from 'react';

function Result(): ReactNode {
  const { start } = useTetrisControls();
  return (
    <TetrisScreen title="Well played">
      <TetrisResultSummary />
      <TetrisResultStats />
      <TetrisNameField />
      <TetrisButton onClick={start}>Once more</TetrisButton>
    </TetrisScreen>
  );
}

export function ResultPieces(props: TetrisProps): ReactNode {
  return <Tetris {...props} screens={{ result: <Result /> }} />;
}
