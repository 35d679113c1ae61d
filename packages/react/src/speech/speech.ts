import type { Cell } from '@minofall/engine';
import { nameObjective, nameOutcome } from '../labels/goals';
import { type Labels, nameFeats, type SpokenPosition } from '../labels/labels';
import { formatExactTime, formatTime } from '../labels/time';
import type { Cleanup } from '../runtime/dom';
import { isBoardHidden, isTimed, MEASURE_NAMES, MEASURES } from '../runtime/goals';
import type { Seat } from '../runtime/seat';
import type { LiveStats, SeatEvent, TetrisState } from '../runtime/seat-state';

// Pieces that come faster than speech can name them go unnamed.
const PIECE_GAP_MS = 500;

function positionOf({ piece, board, rules }: TetrisState): SpokenPosition | null {
  if (!piece) return null;
  const along = (axis: keyof Cell): number[] => piece.cells.map((cell) => cell[axis]);
  const columnHeights = Array.from({ length: rules.width }, (_, x) => {
    const top = board.findIndex((row) => row[x]);
    return top < 0 ? 0 : rules.height - top;
  });
  return {
    piece: piece.name,
    firstColumn: piece.x + Math.min(...along('x')) + 1,
    lastColumn: piece.x + Math.max(...along('x')) + 1,
    landingRow: rules.height - piece.landingY - Math.max(...along('y')),
    columnHeights,
  };
}

/** What the clock and the panel of progress show. */
function nameProgress(labels: Labels, state: TetrisState, { time, pieces }: LiveStats): string[] {
  const { locale } = labels;
  const progress = MEASURE_NAMES.flatMap((name) => {
    const value = MEASURES[name](state, pieces);
    return value === undefined ? [] : `${labels[name]} ${value}`;
  });
  const timeLimit = state.limit?.time;
  if (timeLimit) return [...progress, `${labels.timeLeft} ${formatTime(timeLimit - time, locale)}`];
  return isTimed(state) ? [...progress, `${labels.time} ${formatTime(time, locale)}`] : progress;
}

/** Speaks a game through a live region: one message for all that one move brought about. */
export function speakGame(seat: Seat, region: HTMLElement): Cleanup {
  let pending: string[] = [];
  let pieceNamedAt = -Infinity;

  function namePiece(name: string | undefined): string[] {
    const { game } = seat;
    const { mode, labels } = seat.preferences.get();
    if (!name || !game || mode === 'auto') return [];
    if (game.settings.gravity && game.getTime() - pieceNamedAt < PIECE_GAP_MS) return [];
    pieceNamedAt = game.getTime();
    return [labels.piece(name)];
  }

  /** The count, and once there is none, the piece that play begins with. */
  function nameOpening(state: TetrisState): string[] {
    pieceNamedAt = -Infinity;
    if (isHidden(state)) return [];
    return state.countdown ? [`${state.countdown}`] : namePiece(state.piece?.name);
  }

  function isHidden(state: TetrisState): boolean {
    return isBoardHidden(state, seat.preferences.get().props);
  }

  function wordsFor(event: SeatEvent): string[] {
    const { labels } = seat.preferences.get();
    const state = seat.state.get();
    switch (event.type) {
      case 'start':
        if (state.status !== 'playing') return state.status === 'paused' ? [labels.paused] : [];
        return [...nameObjective(labels, state.goal, state.limit), ...nameOpening(state)];
      case 'countdown':
        return event.count ? nameOpening(state) : [labels.go, ...nameOpening(state)];
      case 'undo':
      case 'redo':
        return [labels[event.type], ...nameOpening(state)];
      case 'spawn':
        return namePiece(event.piece.name);
      case 'lock':
        return nameFeats(labels, event);
      case 'lineClear':
        return [labels.rowsCleared(event.count, event.points)];
      case 'levelChange':
        return [`${labels[state.rules.levelName]} ${event.level}`];
      case 'pause':
        // A pause that shows no screen is meant to go unnoticed.
        return seat.view.get().screen ? [labels.paused] : [];
      case 'resume':
        return [labels.resumed];
      case 'gameOver':
        return [
          nameOutcome(labels, event.reason),
          ...(event.reason === 'won' && isTimed(state)
            ? [formatExactTime(seat.stats.get().time, labels.locale)]
            : []),
          labels.result(event.score, event.lines),
        ];
      case 'command': {
        const position = event.command === 'describe' && !isHidden(state) && positionOf(state);
        if (!position) return [];
        return [labels.spokenPosition(position), ...nameProgress(labels, state, seat.stats.get())];
      }
      default:
        return [];
    }
  }

  function speak(): void {
    // A new text node is spoken even when it says what the last one said.
    if (pending.length) region.replaceChildren(pending.join('. '));
    pending = [];
  }

  function hear(event: SeatEvent): void {
    if (!seat.preferences.get().isSpoken) return;
    const words = wordsFor(event);
    if (words.length && !pending.length) queueMicrotask(speak);
    pending.push(...words);
  }

  // A game may have started before this began to listen.
  hear({ type: 'start', isRestored: false });
  return seat.events.subscribe(hear);
}
