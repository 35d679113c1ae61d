import type { ReactNode } from 'react';
import { joinClasses } from '../../parts/part';
import { TetrisMoment } from '../../parts/screens/kit';
import type { RoundResult } from './options';
import { nameWinner, useVersusLabels } from './wording';

interface RoundTitleProps {
  /** For the card's `aria-labelledby`. */
  readonly id: string;
  readonly result: RoundResult;
  readonly names: readonly string[];
  readonly winsNeeded: number;
  /** Whose screen this is: that of the first board's player, of all who play, or of a spectator. */
  readonly audience: 'first' | 'all' | 'spectator';
}

/** Says who has won. It celebrates if the winner is at this screen. */
export function RoundTitle({
  id,
  result,
  names,
  winsNeeded,
  audience,
}: RoundTitleProps): ReactNode {
  const labels = useVersusLabels();
  const { winner, isFinal } = result;
  const isForFirst = audience === 'first';
  const title = nameWinner(labels, result, names, isForFirst);
  const isWonHere = isForFirst ? winner === 0 : audience === 'all' && winner !== null;
  if (!isWonHere) {
    const isLoss = isForFirst && result.places[0] !== 1;
    return (
      <div id={id} className={joinClasses('minofall-title', isLoss && 'minofall-loss')}>
        {title}
      </div>
    );
  }
  if (!isFinal || winsNeeded === 1) {
    return (
      <TetrisMoment id={id} className="minofall-title">
        {title}
      </TetrisMoment>
    );
  }
  return (
    <TetrisMoment id={id} className="minofall-title minofall-series-won">
      {isForFirst ? labels.youWinSeries : labels.playerWinsSeries(`${names[winner ?? 0]}`)}
    </TetrisMoment>
  );
}
