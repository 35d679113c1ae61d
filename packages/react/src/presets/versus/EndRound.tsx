import { type ReactNode, useEffect, useRef } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { useRuntime, useTetrisControls } from '../../parts/scope';
import { focusedNear, focusQuietly } from '../../runtime/dom';
import { useVersusLabels } from './wording';

/** A player who has just topped out may still be pressing Space. */
const FOCUS_DELAY_MS = 800;

/** Offers to end a round in which only bots are left. */
export function EndRound(): ReactNode {
  const { botsPlayOn, endRound } = useVersusLabels();
  const { root } = useRuntime();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      const game = root.current;
      if (game && button.current && focusedNear(game) === game) focusQuietly(button.current);
    }, FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [root]);
  return (
    // The runtime moves focus out of `.minofall-lines` before a pause or a result removes them.
    <div className="minofall-lines">
      <span>{botsPlayOn}</span>
      <TetrisButton ref={button} primary onClick={useTetrisControls().end}>
        {endRound}
      </TetrisButton>
    </div>
  );
}
