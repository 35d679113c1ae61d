// Puts into words how a result compares with the player's best.

import type { resultStrings } from '../../languages/strings';
import { formatExactTime, formatGap } from '../../languages/time';
import type { LabelsOf } from '../../languages/translate';
import type { Standing } from './scoreboard';
import type { TetrisScore } from './source';

/** What a row is ranked by: its time in a race, and otherwise its score. */
export function formatRanked({ time, score }: TetrisScore, locale: string): string {
  return time === undefined ? score.toLocaleString(locale) : formatExactTime(time, locale);
}

export function nameMargin(
  labels: LabelsOf<typeof resultStrings>,
  { previousBest, margin }: Standing,
): string | undefined {
  if (!previousBest || margin === null) return undefined;
  if (margin === 0) return labels.tiedBest;
  const size = Math.abs(margin);
  if (previousBest.time === undefined)
    return margin > 0 ? labels.pointsOver(size) : labels.pointsShort(size);
  const seconds = formatGap(size, labels.locale);
  return margin > 0 ? labels.secondsFaster(seconds) : labels.secondsSlower(seconds);
}
