import type { Assist } from '@minofall/engine';
import { useLabels } from '../../parts/scope';
import type { OpponentKind, TetrisRoundResult } from './options';
import { type TetrisVersusLabels, versusStrings } from './strings';

export function useVersusLabels(): TetrisVersusLabels {
  return useLabels(versusStrings).versus;
}

export function namesOf(labels: TetrisVersusLabels, kind: OpponentKind, seats = 2): string[] {
  if (kind === 'human') return [labels.firstPlayer, labels.secondPlayer];
  if (seats === 2) return [labels.you, labels[kind]];
  return Array.from({ length: seats }, (_, seat) => (seat ? `${labels.bot} ${seat}` : labels.you));
}

export function nameWinner(
  labels: TetrisVersusLabels,
  kind: OpponentKind,
  winner: number | null,
): string {
  if (winner === null) return labels.draw;
  if (kind === 'human') return labels.playerWins(winner ? labels.secondPlayer : labels.firstPlayer);
  return winner === 0 ? labels.youWin : labels.youLose;
}

export function nameReason(
  labels: TetrisVersusLabels,
  { winner, reason }: TetrisRoundResult,
): string {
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
