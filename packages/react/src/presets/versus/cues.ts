// What a match sounds like, and what a screen reader says of it.

import { isOut } from '@minofall/engine/internal';
import { ENDINGS, type Tune, type TunePicker, tuneFor } from '../../features/sound/tunes';
import type { Rewording } from '../../features/speech/speech';
import { translate, type Wording } from '../../languages/translate';
import { screenStrings } from '../../parts/screens/strings';
import type { RuntimeEvent } from '../../runtime/state';
import type { RoundResult } from './options';
import { type TetrisVersusLabels, versusStrings } from './strings';
import { nameReason, nameWait, nameWinner } from './wording';

/** The round on show, by seat. */
export interface Contest {
  /** Whether the first board is the one player's. Otherwise no board is favoured. */
  readonly isForFirst: boolean;
  readonly result: RoundResult | null;
  readonly winsNeeded: number;
  playsOnWithout(seat: number): boolean;
  namesIn(wording: Wording): readonly string[];
  /** Tells a player who is out that the round goes on. */
  playOnIn(wording: Wording): string;
}

const GARBAGE_TUNES: Partial<Record<RuntimeEvent['type'], Tune>> = {
  attack: { notes: [22, 27, 34], noteSeconds: 0.05, volume: 0.07 },
  garbageIncoming: { notes: [-5, -11, -5, -11], noteSeconds: 0.06, volume: 0.09 },
  garbageRise: { notes: [-29, -26, -23], noteSeconds: 0.07, volume: 0.2 },
};

const RIVAL_OUT: Tune = { notes: [10, 3, 15], noteSeconds: 0.08, volume: 0.08 };

export function createTunePicker(getContest: () => Contest): TunePicker {
  const usual: TunePicker = (event) => GARBAGE_TUNES[event.type] ?? tuneFor(event);
  return (event) => {
    const { isForFirst, result, playsOnWithout } = getContest();
    if (event.type === 'otherSeat') return isForFirst ? undefined : usual(event.event);
    if (event.type === 'seatOver' && playsOnWithout(event.seat))
      return event.seat ? RIVAL_OUT : ENDINGS.lost;
    if (event.type !== 'gameOver') return usual(event);
    const winner = result?.winner;
    return winner === 0 || (winner && !isForFirst) ? ENDINGS.won : ENDINGS.lost;
  };
}

function describeGarbage(labels: TetrisVersusLabels, event: RuntimeEvent): string[] {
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

const REWORDED_EVENTS: readonly RuntimeEvent['type'][] = ['gameOver', 'seatOver', 'command'];

export function createRewording(getContest: () => Contest): Rewording {
  return (event, usual, runtime) => {
    const { props } = runtime.config.get();
    const labels = translate(versusStrings, props).versus;
    const garbage = describeGarbage(labels, event.type === 'otherSeat' ? event.event : event);
    // Every move of every board comes by here.
    if (!garbage.length && !REWORDED_EVENTS.includes(event.type)) return usual;
    const general = translate(screenStrings, props);
    const { isForFirst, result, winsNeeded, ...contest } = getContest();
    const names = contest.namesIn(props);
    const seats = names.length;
    const playOn = contest.playOnIn(props);
    const { incoming, outcome, status } = runtime.state.get();
    const waiting = nameWait(labels, seats);
    if (event.type === 'gameOver' && result) {
      const tally = result.wins.map(
        (count, side) => `${names[side]}: ${labels.wins(count, winsNeeded)}`,
      );
      return [
        nameReason(labels, result),
        nameWinner(labels, result, names, isForFirst),
        ...(seats > 2 && isForFirst
          ? [`${labels.place}: ${labels.placeName(result.places[0])}`]
          : []),
        ...(winsNeeded > 1 ? tally : []),
      ];
    }
    if (event.type === 'seatOver') {
      const { outcome, score, lines } = runtime.seatAt(event.seat).state.get();
      const name = names[event.seat];
      if (outcome === 'won') return [`${name}: ${labels.finished}`];
      if (outcome === 'outOfPieces')
        return [`${name}: ${general.outOfPieces}`, general.result(score, lines), waiting];
      if (!contest.playsOnWithout(event.seat)) return [];
      return [`${name}: ${labels.out}`, ...(event.seat ? [] : [playOn])];
    }
    if (event.type === 'command' && event.command === 'describe') {
      if (status === 'playing' && isOut({ outcome })) return [labels.out, playOn, ...usual];
      if (status === 'playing' && outcome) return [waiting, ...usual];
      if (incoming) return [labels.rowsIncoming(incoming), ...usual];
    }
    const seat = event.type === 'otherSeat' ? event.seat : 0;
    if (isForFirst) return seat ? usual : [...usual, ...garbage];
    // Two people hear one voice, so it says whose garbage it is.
    return [...usual, ...garbage.map((words) => `${names[seat]}: ${words}`)];
  };
}
