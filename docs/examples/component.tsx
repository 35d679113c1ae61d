import { Tetris, type TetrisHandle } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';

export const Hard = () => <Tetris pieces="hard" speed={4} risingSpeed />;
export const Modern = () => <Tetris rules="modern" theme="dark" />;
export const Wide = () => <Tetris rules={{ id: 'classic', options: { width: 14 } }} />;
export const Landing = () => <Tetris attract />;

export function Controlled({ onScore }: { onScore(score: number): void }): ReactNode {
  const game = useRef<TetrisHandle>(null);
  const [paused, setPaused] = useState(false);
  return (
    <>
      <Tetris
        ref={game}
        paused={paused}
        onPausedChange={setPaused}
        onGameOver={({ score, assisted }) => assisted || onScore(score)}
      />
      <button type="button" onClick={() => game.current?.end()}>
        Give up
      </button>
    </>
  );
}

export const Renamed = () => <Tetris labels={{ title: 'Coffee break' }} />;

export const Wasd = () => (
  <Tetris keymap={{ left: ['KeyA'], right: ['KeyD'], softDrop: ['KeyS'], boss: ['Backquote'] }} />
);
