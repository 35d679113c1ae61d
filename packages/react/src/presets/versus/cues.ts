// What a match sounds like, and what a screen reader says of it.

import { ENDINGS, type Tune, type TunePicker, tuneFor } from '../../features/sound/tunes';
import type { Rewording } from '../../features/speech/speech';
import type { Seat } from '../../runtime/seat';
import type { SeatEvent } from '../../runtime/seat-state';
import type { OpponentKind, Pair } from './options';
import type { Series } from './series';
import type { TetrisVersusLabels } from './strings';
import { nameReason, namesOf, nameWinner, versusLabelsOf } from './wording';

const GARBAGE_TUNES: Partial<Record<SeatEvent['type'], Tune>> = {
  attack: { notes: [22, 27, 34], noteSeconds: 0.05, volume: 0.07 },
  garbageIncoming: { notes: [-5, -11, -5, -11], noteSeconds: 0.06, volume: 0.09 },
  garbageRise: { notes: [-29, -26, -23], noteSeconds: 0.07, volume: 0.2 },
};

/** Both seats emit these events, so only the first seat's make a sound. */
const SHARED: readonly SeatEvent['type'][] = ['countdown', 'gameOver'];

export function createTunePicker(kind: OpponentKind, series: Series): TunePicker {
  const usual: TunePicker = (event) => GARBAGE_TUNES[event.type] ?? tuneFor(event);
  return (event) => {
    if (event.type === 'rival')
      return SHARED.includes(event.event.type) ? undefined : usual(event.event);
    if (event.type !== 'gameOver') return usual(event);
    const winner = series.get().result?.winner;
    return winner === 0 || (winner === 1 && kind === 'human') ? ENDINGS.won : ENDINGS.lost;
  };
}

function describeGarbage(labels: TetrisVersusLabels, event: SeatEvent): string[] {
  switch (event.type) {
    case 'attack':
      return [
        ...(event.cancelled ? [labels.rowsCancelled(event.cancelled)] : []),
        ...(event.sent ? [labels.rowsSent(event.sent)] : []),
      ];
    case 'garbageIncoming':
      return [labels.rowsIncoming(event.rows)];
    case 'garbageRise':
      return [labels.rowsRisen(event.rows)];
    default:
      return [];
  }
}

export function createRewording(kind: OpponentKind, series: Series, seats: Pair<Seat>): Rewording {
  const [lead] = seats;
  return (event, usual) => {
    const general = lead.preferences.get().labels;
    const labels = versusLabelsOf(lead.preferences.get().props);
    const names = namesOf(labels, kind);
    const { result, winsNeeded } = series.get();
    const { incoming, piece, status } = lead.state.get();
    if (event.type === 'gameOver' && result) {
      const tally = result.wins.map(
        (count, side) => `${names[side]}: ${labels.wins(count, winsNeeded)}`,
      );
      const verdict = [nameReason(labels, result), nameWinner(labels, kind, result.winner)];
      return winsNeeded > 1 ? [...verdict, ...tally] : verdict;
    }
    if (event.type === 'wait') {
      const { score, lines } = seats[event.side].state.get();
      const ending = `${names[event.side]}: ${general.outOfPieces}`;
      return [ending, general.result(score, lines), labels.waiting];
    }
    if (event.type === 'command' && event.command === 'describe') {
      if (!piece && status === 'playing') return [labels.waiting, ...usual];
      if (incoming) return [labels.rowsIncoming(incoming), ...usual];
    }
    if (kind !== 'human') return [...usual, ...describeGarbage(labels, event)];
    // Two people hear one voice, so it says whose garbage it is.
    const [name, own] = event.type === 'rival' ? [names[1], event.event] : [names[0], event];
    return [...usual, ...describeGarbage(labels, own).map((words) => `${name}: ${words}`)];
  };
}
