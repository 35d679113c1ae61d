import type { LineClearEvent } from '@minofall/engine';
import { type ReactNode, useState } from 'react';
import { erasesBoard } from '../../runtime/seat';
import { useEvents, useScene } from '../scope';
import { bands } from './outline';

/**
 * Marks the rows of a clear delay, and wipes them away over its length. After a load or a seek
 * nothing tells how much of the delay is left, so the rows are only marked.
 */
export function ClearingRows(): ReactNode {
  const width = useScene(({ rules }) => rules.width);
  const rows = useScene(({ clearingRows }) => clearingRows);
  const [clear, setClear] = useState<LineClearEvent>();
  useEvents(() => (event) => {
    if (erasesBoard(event)) setClear(undefined);
    if (event.type === 'lineClear' && event.delay) setClear(event);
  });

  if (!rows.length) return null;
  const path = bands(rows, width);
  const duration = clear?.rows.join() === rows.join() && clear.delay;
  return (
    <>
      <path className="minofall-clearing" d={path} />
      {duration && (
        <path
          className="minofall-wipe"
          d={path}
          // A content policy may forbid a `style`. Hosts test in jsdom, which has no animations.
          ref={(wipe) => wipe?.getAnimations?.()[0]?.effect?.updateTiming({ duration })}
        />
      )}
    </>
  );
}
