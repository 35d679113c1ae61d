import { type TetrisStatus, useTetris } from '@minofall/react';
import { useEffect } from 'react';

interface OnStatusProps {
  readonly status: TetrisStatus;
  /** It must be the same function at each render. */
  run(): void;
}

/** Goes inside a game, and calls `run` each time that the game comes to a status. */
export function OnStatus({ status, run }: OnStatusProps): null {
  const isReached = useTetris((state) => state.status === status);
  useEffect(() => {
    if (isReached) run();
  }, [isReached, run]);
  return null;
}
