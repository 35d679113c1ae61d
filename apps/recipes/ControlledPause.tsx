import { Tetris, type TetrisHandle } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';

export function ControlledPause(): ReactNode {
  const game = useRef<TetrisHandle>(null);
  const [paused, setPaused] = useState(true);

  function toggle(): void {
    setPaused(!paused);
    if (paused) game.current?.focus();
  }

  return (
    <>
      <p>
        <button type="button" onClick={toggle}>
          {paused ? 'Go' : 'Stop'}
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
