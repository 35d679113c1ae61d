import { Tetris, type TetrisHandle } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';

export function Stages(): ReactNode {
  const game = useRef<TetrisHandle>(null);
  const [speed, setSpeed] = useState(1);

  function goFaster(): void {
    setSpeed(Math.min(10, speed + 1));
    game.current?.restart();
    game.current?.focus();
  }

  return (
    <>
      <Tetris ref={game} speed={speed} />
      <button type="button" onClick={goFaster}>
        Faster
      </button>
    </>
  );
}
