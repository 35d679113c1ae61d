import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { WAY_PICTURES } from '../art/pictures';
import { hrefOf } from '../links/route';
import { ScoreCard } from '../scores/ScoreTable';
import { nameOfDay } from './days';
import { scoresOfDay } from './history';

/** A day's table, among those of the scores page. */
export function DailyScores({ day }: { readonly day: string }): ReactNode {
  return (
    <ScoreCard
      title="Daily challenge"
      picture={<Mosaic className="thumbnail" rows={WAY_PICTURES.daily} />}
      traits={[nameOfDay(day)]}
      href={hrefOf('daily')}
      rows={scoresOfDay(day)}
    />
  );
}
