// What a race is about: a time where there is a goal, and otherwise a score.
import type { ReactNode } from 'react';
import { commonStrings } from '../../languages/strings';
import { formatExactTime, formatGap } from '../../languages/time';
import { useLabels, useScene, useScope } from '../../parts/scope';
import type { PlayerResult } from './options';
import { resultOf } from './round';
import { isolate, useVersusLabels } from './wording';

interface RivalProps {
  readonly rival: PlayerResult;
}

function useIsAgainstTime(): boolean {
  return useScene(({ goal }) => !!goal);
}

function Figure({ of: { stats, score } }: { readonly of: PlayerResult }): ReactNode {
  const { locale } = useLabels(commonStrings);
  return useIsAgainstTime() ? formatExactTime(stats.time, locale) : score.toLocaleString(locale);
}

/** For the start screen. */
export function Challenge({ rival }: RivalProps): ReactNode {
  const labels = useVersusLabels();
  return (
    <div className="minofall-lines minofall-tally">
      <div className="minofall-margin">{labels.challenge}</div>
      <div className="minofall-headline" data-figure="toBeat">
        <Figure of={rival} />
      </div>
    </div>
  );
}

/** Goes beside the rival's name. */
export function ToBeat({ rival }: RivalProps): ReactNode {
  return (
    <span className="minofall-to-beat">
      <span>{useVersusLabels().toBeat}</span>{' '}
      <b data-figure="toBeat">
        <Figure of={rival} />
      </b>
    </span>
  );
}

/** Lies over the recording's board once its game is over. */
export function Finish(): ReactNode {
  const { finished } = useVersusLabels();
  const { seat } = useScope();
  if (!useScene(({ outcome }) => outcome)) return null;
  return (
    <div className="minofall-board-note minofall-finished">
      <b>{finished}</b>
      <b data-figure="finish">
        <Figure of={resultOf(seat.source)} />
      </b>
    </div>
  );
}

/** The player's figure, and how far it is from the rival's. One who missed the goal has no time. */
export function RaceResult({ own, rival }: RivalProps & { readonly own: PlayerResult }): ReactNode {
  const { locale } = useLabels(commonStrings);
  const labels = useVersusLabels();
  const isAgainstTime = useIsAgainstTime();
  if (isAgainstTime && own.outcome !== 'won') return <Challenge rival={rival} />;
  const name = isolate(labels.recording);
  const lead = isAgainstTime ? rival.stats.time - own.stats.time : own.score - rival.score;
  const gap = Math.abs(lead);
  const margin = isAgainstTime
    ? labels[lead > 0 ? 'fasterThan' : 'slowerThan'](formatGap(gap, locale), name)
    : labels[lead > 0 ? 'aheadOf' : 'behind'](gap, name);
  return (
    <div className="minofall-lines minofall-tally">
      <div className="minofall-headline">
        <Figure of={own} />
      </div>
      {gap > 0 && <div className="minofall-margin">{margin}</div>}
    </div>
  );
}
