import { counted } from '../ui/counted';

/** What a game is ranked by: its time in milliseconds if it had a goal, and otherwise its score. */
interface Ranked {
  readonly score: number;
  readonly time?: number | undefined;
}

const padded = (value: number, digits: number): string => `${value}`.padStart(digits, '0');

/** As the game shows it: `1:02.350`, or `12,340`. */
export function figureOf({ score, time }: Ranked): string {
  if (time === undefined) return score.toLocaleString('en');
  const ms = Math.floor(time);
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${padded(seconds % 60, 2)}.${padded(ms % 1000, 3)}`;
}

/** For a sentence: `1:02.350`, or `12,340 points`. */
export function figureWithUnit(ranked: Ranked): string {
  return ranked.time === undefined ? counted(ranked.score, 'point') : figureOf(ranked);
}
