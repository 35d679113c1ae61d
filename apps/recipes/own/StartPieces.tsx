import {
  Tetris,
  TetrisButton,
  TetrisChoiceField,
  TetrisGoal,
  TetrisPiece,
  TetrisScreen,
  useTetrisControls,
  useTetrisMenu,
} from '@minofall/react';
import type { ReactNode } from 'react';

function Start(): ReactNode {
  const { start } = useTetrisControls();
  const speed = useTetrisMenu().choices.find(({ name }) => name === 'speed');
  return (
    <TetrisScreen title="Sprint">
      <TetrisPiece name="T" style={{ height: 48 }} />
      <TetrisGoal />
      {speed && <TetrisChoiceField choice={speed} />}
      <TetrisButton primary onClick={start}>
        Go
      </TetrisButton>
    </TetrisScreen>
  );
}

export function StartPieces(): ReactNode {
  return <Tetris goal={{ lines: 20 }} screens={{ start: <Start /> }} />;
}
