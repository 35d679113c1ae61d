import { Tetris } from '@minofall/react';
import { type ReactNode, useState } from 'react';

export function ControlledPause(): ReactNode {
  const [paused, setPaused] = useState(true);
  return (
    <>
      <p>
        <label>
          <input type="checkbox" checked={paused} onChange={() => setPaused(!paused)} /> Hold the
          game
        </label>
      </p>
      <Tetris
        autoStart
        paused={paused}
        onPausedChange={setPaused}
        highScores={false}
        style={{ height: 440 }}
      />
    </>
  );
}
