import { Tetris, type TetrisHandle } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';

export function ControlledPause(): ReactNode {
  const game = useRef<TetrisHandle>(null);
  const [paused, setPaused] = useState(true);

  function go(): void {
    setPaused(false);
    game.current?.focus();
  }

  // Not one toggle: a click outside the game has paused it before the click is handled.
  return (
    <>
      <p>
        <button type="button" onClick={go}>
          Go
        </button>{' '}
        <button type="button" onClick={() => setPaused(true)}>
          Stop
        </button>
      </p>
      <Tetris
        ref={game}
        autoStart
        paused={paused}
        onPausedChange={setPaused}
        highScores={false}
        style={{ height: 440 }}
      />
    </>
  );
}
