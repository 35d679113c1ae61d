// Puts the falling piece, the board and the figures into words. Each phrase is one sentence.
import type { FallingPiece } from '@minofall/engine';
import { formatTime } from '../../languages/time';
import { isTimed, MEASURE_NAMES, MEASURES } from '../../runtime/goals';
import type { LiveStats, TetrisState } from '../../runtime/state';
import type { SpeechLabels, SpokenRun } from './strings';
import { placesOf, shapeOf, stackOf, surveyColumn, surveyLanding } from './survey';

/** The columns from the leftmost cell of the piece to its rightmost. */
export function spanOf({ x, cells }: FallingPiece): SpokenRun {
  const columns = cells.map((cell) => x + cell.x + 1);
  return { first: Math.min(...columns), last: Math.max(...columns) };
}

function lowestRow(state: TetrisState, piece: FallingPiece, top: number): number {
  return Math.min(...placesOf(state, piece, top).map(({ row }) => row));
}

function nameShape(labels: SpeechLabels, state: TetrisState, piece: FallingPiece): string {
  return labels.spokenShape(shapeOf(placesOf(state, piece, piece.y)));
}

function nameLanding(labels: SpeechLabels, state: TetrisState, piece: FallingPiece): string {
  const { holes, rows } = surveyLanding(state, placesOf(state, piece, piece.landingY));
  return labels.spokenLanding(holes, rows);
}

export function describePosition(labels: SpeechLabels, state: TetrisState): string[] {
  const { piece, rules } = state;
  if (!piece) return [];
  const stack = stackOf(state);
  const { first, last } = spanOf(piece);
  const position = labels.spokenPosition({
    piece: piece.name,
    firstColumn: first,
    lastColumn: last,
    landingRow: lowestRow(state, piece, piece.landingY),
    columnHeights: Array.from({ length: rules.width }, (_, x) => surveyColumn(stack, x + 1).height),
  });
  return [position, nameLanding(labels, state, piece), nameShape(labels, state, piece)];
}

export type MoveKind = 'shift' | 'softDrop' | 'rotate';

/** Only what the move has changed, since the player is about to make the next one. */
export function describeMove(labels: SpeechLabels, state: TetrisState, move: MoveKind): string[] {
  const { piece } = state;
  if (!piece) return [];
  if (move === 'softDrop') return [labels.spokenDescent(lowestRow(state, piece, piece.y))];
  const place =
    move === 'rotate' ? nameShape(labels, state, piece) : labels.spokenColumns(spanOf(piece));
  return [place, nameLanding(labels, state, piece)];
}

/** What the Next and Hold panels show. */
export function describePreviews(labels: SpeechLabels, { next, hold }: TetrisState): string[] {
  return [
    ...(next.length ? [`${labels.next}: ${next.map(({ name }) => name).join(', ')}`] : []),
    ...(hold ? [`${labels.hold}: ${hold.name}`] : []),
  ];
}

function nameClock(labels: SpeechLabels, state: TetrisState, time: number): string[] {
  const { locale } = labels;
  const timeLimit = state.limit?.time;
  if (timeLimit) return [`${labels.timeLeft} ${formatTime(timeLimit - time, locale)}`];
  return isTimed(state) ? [`${labels.time} ${formatTime(time, locale)}`] : [];
}

/** What the panel of progress, the clock and the score panel show. */
export function describeFigures(
  labels: SpeechLabels,
  state: TetrisState,
  stats: LiveStats,
): string[] {
  const { levelName, showsLevel = true } = state.rules;
  const progress = MEASURE_NAMES.flatMap((name) => {
    const value = MEASURES[name](state, stats.pieces);
    return value === undefined ? [] : `${labels[name]} ${value}`;
  });
  return [
    ...progress,
    ...nameClock(labels, state, stats.time),
    labels.result(state.score, state.lines),
    ...(showsLevel ? [`${labels[levelName]} ${state.level}`] : []),
  ];
}
