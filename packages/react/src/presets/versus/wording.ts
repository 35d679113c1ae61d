import type { Assist } from '@minofall/engine';
import type { Side } from '@minofall/engine/match';
import { translate, type Wording } from '../../languages/translate';
import { usePreference } from '../../parts/scope';
import type { OpponentKind, Pair, TetrisRoundResult } from './options';
import { type TetrisVersusLabels, versusStrings } from './strings';

export function versusLabelsOf(wording: Wording): TetrisVersusLabels {
  return translate(versusStrings, wording).versus;
}

export function useVersusLabels(): TetrisVersusLabels {
  return usePreference(({ props }) => versusLabelsOf(props));
}

export function namesOf(labels: TetrisVersusLabels, kind: OpponentKind): Pair<string> {
  return kind === 'human' ? [labels.firstPlayer, labels.secondPlayer] : [labels.you, labels[kind]];
}

export function nameWinner(
  labels: TetrisVersusLabels,
  kind: OpponentKind,
  winner: Side | null,
): string {
  if (winner === null) return labels.draw;
  if (kind === 'human') return labels.playerWins(namesOf(labels, kind)[winner]);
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
