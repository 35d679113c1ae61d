import { useTetris, useTetrisMenu } from '@minofall/react';
import { useLayoutEffect, useRef } from 'react';

/**
 * Gives the first game to the player, even if the bot was on at the last visit. Without the start
 * screen, there is no other chance to choose.
 */
export function StartInManualMode(): null {
  const hasGame = useTetris(({ status }) => status !== 'ready');
  const mode = useTetrisMenu().choices.find(({ name }) => name === 'mode');
  const isDone = useRef(false);
  // This runs after the stored mode is loaded with the game, and before the bot's first frame.
  useLayoutEffect(() => {
    if (!hasGame || isDone.current) return;
    isDone.current = true;
    mode?.choose('manual');
  });
  return null;
}
