import { readTetrisScores } from '@minofall/react';
import { latestDayPlayed, scoresOfDay } from '../daily/history';

/** The name beside the newest score that has one, or `''`. */
export function lastName(): string {
  const day = latestDayPlayed();
  const rows = [
    ...readTetrisScores().flatMap(({ rows }) => rows),
    ...(day ? scoresOfDay(day) : []),
  ];
  rows.sort((one, other) => Date.parse(other.date) - Date.parse(one.date));
  return rows.find(({ name }) => name)?.name ?? '';
}
