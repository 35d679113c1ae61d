import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { joinClasses } from '../../parts/part';
import { useLabels } from '../../parts/scope';
import type { RoundResult } from './options';
import { countTo } from './props';
import { useVersusLabels } from './wording';

interface WinsProps {
  readonly won: number;
  readonly needed: number;
}

/** A dot for each win that is needed, filled once it is won. */
export function Wins({ won, needed }: WinsProps): ReactNode {
  const labels = useVersusLabels();
  if (needed === 1) return null;
  return (
    <span
      className="minofall-wins"
      role="img"
      aria-label={labels.wins(won, needed)}
      data-wins={won}
    >
      {countTo(needed).map((number) => (
        <span
          key={number}
          className={joinClasses('minofall-win', number <= won && 'minofall-won')}
        />
      ))}
    </span>
  );
}

interface TallyProps {
  readonly result: RoundResult;
  readonly roundNumber: number;
}

/** How a series stands after a round, such as "2 – 1". */
export function Tally({ result: { wins, isFinal }, roundNumber }: TallyProps): ReactNode {
  const { locale } = useLabels(commonStrings);
  const labels = useVersusLabels();
  return (
    <div className="minofall-lines minofall-tally">
      <div className="minofall-headline" dir="ltr" data-figure="wins">
        {wins.map((count) => count.toLocaleString(locale)).join(' – ')}
      </div>
      <div className="minofall-margin">
        {isFinal ? labels.finalScore : labels.round(roundNumber)}
      </div>
    </div>
  );
}
