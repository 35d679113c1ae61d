import type { Game } from '@minofall/engine';
import { useTetrisControls } from '@minofall/react';
import { useEffect, useMemo, useState } from 'react';
import { type Frame, framesOf, type Step } from './solution';

export interface Playback {
  /** True from `start` until `stop`, even after the last frame. */
  readonly isOn: boolean;
  readonly frame: Frame | undefined;
  start(): void;
  /** Also gives the player a fresh board. */
  stop(): void;
}

/** Plays a solution for "Show me". It marks the game as assisted, so the win does not count. */
export function usePlayback(
  game: Game | undefined,
  solution: readonly Step[] | undefined,
): Playback {
  const { restart } = useTetrisControls();
  const frames = useMemo(() => framesOf(solution ?? []), [solution]);
  const [index, setIndex] = useState<number | null>(null);
  const frame = index === null ? undefined : frames[index];

  useEffect(() => {
    if (!game || !frame) return;
    game.markAssisted('hint');
    const timer = setTimeout(() => {
      if (frame.action) game.dispatch(frame.action);
      setIndex(frames.indexOf(frame) + 1);
    }, frame.durationMs);
    return () => clearTimeout(timer);
  }, [game, frames, frame]);

  function restartAt(first: number | null): void {
    restart();
    setIndex(first);
  }

  return { isOn: index !== null, frame, start: () => restartAt(0), stop: () => restartAt(null) };
}
