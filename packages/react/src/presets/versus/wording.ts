import type { Assist } from '@minofall/engine';
import { useLabels } from '../../parts/scope';
import type { OpponentKind, RoundResult } from './options';
import { type TetrisVersusLabels, versusStrings } from './strings';

export function useVersusLabels(): TetrisVersusLabels {
  return useLabels(versusStrings).versus;
}

/** The name of each board, from the left. */
export function namesOf(labels: TetrisVersusLabels, kind: OpponentKind, seats = 2): string[] {
  return Array.from({ length: seats }, (_, seat) => {
    if (kind === 'human')
      return [labels.firstPlayer, labels.secondPlayer][seat] ?? labels.nthPlayer(seat + 1);
    if (!seat) return labels.you;
    return seats > 2 ? labels.nthBot(seat) : labels[kind];
  });
}

/** With `isForFirst`, it speaks to the player of the first board. */
export function nameWinner(
  labels: TetrisVersusLabels,
  { winner, places }: RoundResult,
  names: readonly string[],
  isForFirst: boolean,
): string {
  if (winner === null) return isForFirst && places[0] !== 1 ? labels.youLose : labels.draw;
  if (isForFirst && winner === 0) return labels.youWin;
  if (isForFirst && places.length === 2) return labels.youLose;
  return labels.playerWins(`${names[winner]}`);
}

export function nameWait(labels: TetrisVersusLabels, seats: number): string {
  return seats > 2 ? labels.waitingForMany : labels.waiting;
}

export function nameReason(labels: TetrisVersusLabels, { winner, reason }: RoundResult): string {
  if (reason === 'ended') return labels.endedEarly;
  if (winner === null) return reason === 'score' ? labels.equalScores : labels.sameInstant;
  return { goal: labels.wonByGoal, topOut: labels.wonByTopOut, score: labels.wonByScore }[reason];
}

/** Names the greatest help that a game had, if it had any. */
export function nameHelp(
  labels: TetrisVersusLabels,
  assists: readonly Assist[],
): string | undefined {
  if (assists.includes('bot')) return labels.playedByBot;
  if (assists.includes('hint')) return labels.playedWithHints;
  return assists.length ? labels.playedWithUndo : undefined;
}

/** Does for a name inside a plain string what `<bdi>` does in a page. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
