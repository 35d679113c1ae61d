import { Tetris, type TetrisHandle, type TetrisMode } from '@minofall/react';
import { type ReactNode, useRef, useState } from 'react';
import './loading-screen.css';

interface LoadingScreenProps {
  /** From 0 to 100. */
  percent: number;
  onContinue(): void;
}

/** A game for a long wait. When the work is done, the player chooses when to leave. */
export function LoadingScreen({ percent, onContinue }: LoadingScreenProps): ReactNode {
  const isDone = percent >= 100;
  const game = useRef<TetrisHandle>(null);
  const [mode, setMode] = useState<TetrisMode>('auto');

  function takeOver(): void {
    setMode('manual');
    game.current?.focus();
  }

  return (
    <div className="loading-screen">
      <div className="loading-screen-status">
        <label>
          <span aria-live="polite">
            {isDone ? 'Your export is ready' : 'Preparing your export'}
          </span>
          <progress value={percent} max={100} />
        </label>
        <button
          type="button"
          className="loading-screen-button"
          disabled={!isDone}
          onClick={onContinue}
        >
          Continue
        </button>
      </div>
      <Tetris
        ref={game}
        attract
        mode={mode}
        onModeChange={setMode}
        speed={4}
        theme="light"
        sound={false}
        highScores={false}
      />
      <p>
        Care to play while you wait?{' '}
        <button
          type="button"
          className="loading-screen-button"
          disabled={mode === 'manual'}
          onClick={takeOver}
        >
          Take over
        </button>
      </p>
    </div>
  );
}
