// Checks that the garbage in a match's logs is what its games sent, and that it went where it should.
import { refuse } from '../formats/errors';
import type { StoredMatch } from '../formats/match-text';
import { inputAt, type PackedLog } from '../formats/recording';
import type { Delivery } from '../game/garbage-queue';
import type { Simulation } from '../game/simulation';
import { type Route, targetsInTurn } from './routes';

/** A lock between two whole milliseconds reaches another board's log at the later one. */
export const LOG_PRECISION_MS = 1;

/** A sender's log may be 3 s behind, and the receiver has 3 s more. The rest is a referee's slack. */
const MAX_ONLINE_DELAY_MS = 7000;

function garbageIn(log: PackedLog): Delivery[] {
  const deliveries: Delivery[] = [];
  for (const [index, time] of log.times.entries()) {
    const input = inputAt(log, index);
    if (input.type === 'garbage') deliveries.push({ rows: input.rows, time });
  }
  return deliveries;
}

function refuseGarbage(side: number): never {
  refuse('mismatch', `Side ${side} did not receive just the garbage that was sent to it.`);
}

/** Where `routes` is left out there are two players, and each batch can only have come from the other. */
export function checkGarbage(
  boards: readonly Simulation[],
  { games, routes, online }: StoredMatch,
): void {
  const maxDelay = online ? MAX_ONLINE_DELAY_MS : LOG_PRECISION_MS;
  // These are reversed, so that `pop` gives the earliest that is not yet accounted for.
  const sent = boards.map(({ garbage }) => [...(garbage?.outbox ?? [])].reverse());
  const received = games.map(({ log }) => garbageIn(log).reverse());
  const lastTargets: number[] = [];

  /** A game takes nothing once it is over, which may be while the batch is on its way. */
  function checkMissed(side: number, { time }: Delivery): void {
    const board = boards[side] as Simulation;
    if (!board.outcome || board.time > time + maxDelay) refuseGarbage(side);
  }

  function checkPassedOver(from: number, batch: Delivery, to?: number): void {
    for (const side of targetsInTurn(boards.length, from, lastTargets[from])) {
      if (side === to) return;
      checkMissed(side, batch);
    }
  }

  function isArrivalOf(batch: Delivery, { rows, time }: Delivery): boolean {
    const delay = time - batch.time;
    return rows === batch.rows && delay >= -LOG_PRECISION_MS && delay <= maxDelay;
  }

  const all = routes ?? received.flatMap((batches, to) => batches.map((): Route => [1 - to, to]));
  for (const [from, to] of all) {
    const [batch, found] = [sent[from]?.pop(), received[to]?.pop()];
    if (!batch || from === to) refuseGarbage(to);
    if (online && !found) checkMissed(to, batch);
    else if (!found || !isArrivalOf(batch, found)) refuseGarbage(to);
    checkPassedOver(from, batch, to);
    lastTargets[from] = to;
  }
  for (const side of boards.keys()) {
    if (received[side]?.length) refuseGarbage(side);
    for (const batch of sent[side] ?? []) checkPassedOver(side, batch);
  }
}
