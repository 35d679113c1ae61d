import type { ReactNode } from 'react';
import { useLabels, useScope, useStore, useTetris } from '../../parts/scope';
import { screenStrings } from '../../parts/screens/strings';
import { useVersusLabels } from './wording';

/** Lies over a board that has used up its pieces, while the match goes on. */
export function WaitingNote(): ReactNode {
  const labels = useLabels(screenStrings);
  const { waiting } = useVersusLabels();
  const limit = useTetris((state) => state.limit?.pieces);
  const isOut = useStore(useScope().seat.stats, ({ pieces }) => pieces === limit);
  const result = useTetris(({ score, lines }) => isOut && labels.result(score, lines));
  if (!isOut) return null;
  return (
    <div className="minofall-waiting-note">
      <b>{labels.outOfPieces}</b>
      <span>{result}</span>
      <span>{waiting}</span>
    </div>
  );
}
