import { Tetris, type TetrisHandle } from '@minofall/react';
import { type ReactNode, useRef } from 'react';

export function RemoteControl(): ReactNode {
  const game = useRef<TetrisHandle>(null);

  function newGame(): void {
    game.current?.restart();
    game.current?.focus();
  }

  return (
    <>
      <p>
        <button type="button" onClick={newGame}>
          New game
        </button>{' '}
        <button type="button" onClick={() => game.current?.end()}>
          Give up
        </button>
      </p>
      <Tetris ref={game} highScores={false} style={{ height: 440 }} />
    </>
  );
}
