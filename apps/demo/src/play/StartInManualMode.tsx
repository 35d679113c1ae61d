import { useTetris, useTetrisMenu } from '@minofall/react';
import { useLayoutEffect } from 'react';
import { setParam } from '../links/navigation';

/**
 * Follows up a link's `start`. The game goes to the player, even if the bot was on at the last
 * visit, since there is no start screen to choose on. Then the flag leaves the address, so that a
 * reload begins no game unasked.
 */
export function StartInManualMode(): null {
  const hasGame = useTetris(({ status }) => status !== 'ready');
  const mode = useTetrisMenu().choices.find(({ name }) => name === 'mode');
  // This runs after the stored mode is loaded with the game, and before the bot's first frame.
  useLayoutEffect(() => {
    if (!hasGame) return;
    if (mode?.value === 'auto') mode.choose('manual');
    setParam('start', undefined);
  });
  return null;
}
