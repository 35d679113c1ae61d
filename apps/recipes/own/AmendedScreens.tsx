import {
  Tetris,
  TetrisPauseScreen,
  TetrisResultScreen,
  TetrisStartScreen,
  useTetrisResult,
} from '@minofall/react';
import type { ReactNode } from 'react';

function Note({ children }: { children: ReactNode }): ReactNode {
  const style = { padding: 10, borderRadius: 8, background: '#8882' };
  return <div style={{ ...style, textAlign: 'center' }}>{children}</div>;
}

function Trees(): ReactNode {
  const rows = useTetrisResult()?.lines;
  return <Note>Trees planted by this game: {rows}</Note>;
}

const screens = {
  start: (
    <TetrisStartScreen title="Rows for trees">
      <Note>We plant a tree for each row that you clear.</Note>
    </TetrisStartScreen>
  ),
  pause: (
    <TetrisPauseScreen>
      <Note>Take your time. An oak needs forty years.</Note>
    </TetrisPauseScreen>
  ),
  result: (
    <TetrisResultScreen>
      <Trees />
    </TetrisResultScreen>
  ),
};

export function AmendedScreens(): ReactNode {
  // Rows earn trees, so there is no bot, and no menu that makes the game easier.
  return <Tetris screens={screens} bot={false} menu={false} highScores={false} />;
}
