import type { Side } from '@minofall/engine/match';
import type { Labels } from '../labels/labels';
import { englishVersusLabels } from '../labels/versus-english';
import type { TetrisVersusLabels } from '../labels/versus-labels';
import { polishVersusLabels } from '../labels/versus-polish';
import { useTetrisLabels } from '../parts/scope';
import type { OpponentKind, Pair } from './options';

/** The locale picks the table, since Polish can come from `language` or from `labels`. */
export function versusLabelsOf({ locale, versus }: Labels): TetrisVersusLabels {
  const given = Object.entries(versus).filter(([, label]) => label !== undefined);
  const table = /^pl\b/.test(locale) ? polishVersusLabels : englishVersusLabels;
  return { ...table, ...Object.fromEntries(given) };
}

export function useVersusLabels(): TetrisVersusLabels {
  return versusLabelsOf(useTetrisLabels());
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
