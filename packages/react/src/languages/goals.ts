// Puts goals, limits and outcomes into words.
import type { Goal, Limit, Outcome } from '@minofall/engine';
import type { goalStrings } from './strings';
import { formatExactTime, formatTime } from './time';
import type { LabelsOf, Texts } from './translate';

type GoalLabels = LabelsOf<typeof goalStrings>;

/** One phrase for each condition of a goal and a limit. */
export function nameGoal(labels: GoalLabels, goal: Goal | null, limit: Limit | null): string[] {
  const { lines, score, dig, emptyBoard } = goal ?? {};
  const { time, pieces } = limit ?? {};
  const phrases = [
    lines && labels.goalLines(lines),
    score && labels.goalScore(score),
    dig && labels.goalDig,
    emptyBoard && labels.goalEmptyBoard,
    time && labels.limitTime((time % 1000 ? formatExactTime : formatTime)(time, labels.locale)),
    pieces && labels.limitPieces(pieces),
  ];
  return phrases.filter((phrase) => typeof phrase === 'string');
}

export function nameOutcome(
  labels: GoalLabels & Texts<'gameOver'>,
  outcome: Outcome | null,
): string {
  const hasLabel = outcome === 'won' || outcome === 'timeUp' || outcome === 'outOfPieces';
  return hasLabel ? labels[outcome] : labels.gameOver;
}
