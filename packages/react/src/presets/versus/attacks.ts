// Works out from the boards' own events who has attacked whom, so that one way serves a match that is
// played here, one that a server referees, and a replay.
import type { GameEvent } from '@minofall/engine';

/** Rows that went from one seat to another. Rows that a player has cancelled stay at that seat. */
export interface Attack {
  readonly from: number;
  readonly to: number;
  readonly rows: number;
}

/** A batch as one of its two boards saw it. */
interface Sighting {
  readonly type: 'attack' | 'garbageIncoming';
  readonly seat: number;
  readonly rows: number;
  readonly time: number;
}

/** In game time. A batch that nobody has received after this long was meant for a board that is out. */
const LONGEST_WAY_MS = 3000;

/** Gets an event of a seat, with that game's time, and returns the attacks that it makes certain. */
export type AttackTracker = (event: GameEvent, seat: number, time: number) => Attack[];

/** Over a network the other boards are shown late, so a batch may arrive before it is seen to leave. */
export function createAttackTracker(seats: number): AttackTracker {
  let unpaired: Sighting[] = [];

  function pair(seen: Sighting): Attack[] {
    const { type, seat, rows, time } = seen;
    const isSender = type === 'attack';
    if (seats === 2) return isSender ? [{ from: seat, to: 1 - seat, rows }] : [];
    unpaired = unpaired.filter((old) => Math.abs(time - old.time) <= LONGEST_WAY_MS);
    const other = unpaired.find(
      (old) => old.type !== type && old.seat !== seat && old.rows === rows,
    );
    unpaired = other ? unpaired.filter((old) => old !== other) : [...unpaired, seen];
    if (!other) return [];
    return [isSender ? { from: seat, to: other.seat, rows } : { from: other.seat, to: seat, rows }];
  }

  return (event, seat, time) => {
    if (event.type === 'garbageIncoming') return pair({ ...event, seat, time });
    if (event.type !== 'attack') return [];
    const { type, cancelled, sent } = event;
    return [
      ...(cancelled ? [{ from: seat, to: seat, rows: cancelled }] : []),
      ...(sent ? pair({ type, seat, rows: sent, time }) : []),
    ];
  };
}
