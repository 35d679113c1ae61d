import type { ReactNode } from 'react';
import { figureOf } from '../scores/figures';
import { useOtherTabs } from '../scores/use-other-tabs';
import { dayBefore, waitAt } from './days';
import { scoresOfDay } from './history';
import { Streak } from './Streak';
import { useClock } from './use-clock';

function bestOf(day: string): string {
  const [best] = scoresOfDay(day);
  return best ? figureOf(best) : '–';
}

/** What the daily challenge adds to the start screen. */
export function DailyStart({ day }: { readonly day: string }): ReactNode {
  useOtherTabs();
  const figures = {
    Today: bestOf(day),
    Yesterday: bestOf(dayBefore(day)),
    'Next in': useClock(waitAt),
  };
  return (
    <>
      <Streak day={day} />
      <dl className="daily-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
