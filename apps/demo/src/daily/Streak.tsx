import type { ReactNode } from 'react';
import { Polyomino } from '../art/Polyomino';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { useOtherTabs } from '../scores/use-other-tabs';
import { ShareButton } from '../ui/ShareButton';
import { weekUpTo } from './days';
import { lineToShare, streakOn, wasPlayed } from './history';

function Week({ day }: { readonly day: string }): ReactNode {
  const days = weekUpTo(day);
  const cells = days.flatMap((other, x) => (wasPlayed(other) ? { x, y: 0 } : []));
  return (
    <svg
      className="week"
      viewBox={`0 0 ${days.length} 1`}
      role="img"
      aria-label={`Played on ${cells.length} of the last seven days`}
    >
      {days.map((other, x) => (
        <rect key={other} x={x + 0.14} y={0.14} width={0.72} height={0.72} rx={0.18} />
      ))}
      <Polyomino cells={cells} color={1} />
    </svg>
  );
}

interface StreakProps {
  readonly day: string;
  /** A few words beside the count. */
  readonly note?: string | undefined;
}

/** The days played in a row up to `day`, and a way to share that day once it has a score. */
export function Streak({ day, note }: StreakProps): ReactNode {
  useOtherTabs();
  const streak = streakOn(day);
  const text = lineToShare(day);
  return (
    <div className="streak">
      <div>
        <span>
          <b>{streak ? `${streak}-day streak` : 'Start a streak'}</b> <small>{note}</small>
        </span>
        <Week day={day} />
      </div>
      {text ? (
        <ShareButton message={{ text, url: absoluteLink(hrefOf('daily')) }}>Share</ShareButton>
      ) : (
        streak > 0 && <span className="daily-note">Play to keep it</span>
      )}
    </div>
  );
}
