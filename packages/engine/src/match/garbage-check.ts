// Checks that the garbage in a match's logs is what its games sent, and that it went where it should.
import { refuse } from '../formats/errors';
import { inputAt, type PackedLog } from '../formats/recording';
import type { Delivery } from '../game/garbage-queue';
import type { Simulation } from '../game/simulation';
import { type Route, targetsInTurn } from './routes';

/** A lock between two whole milliseconds reaches another board's log at the later one. */
export const LOG_PRECISION_MS = 1;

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

/** `routes` is left out for two players, where each batch can only have come from the other. */
export function checkGarbage(
  boards: readonly Simulation[],
  logs: readonly PackedLog[],
  routes: Iterable<Route> | undefined,
): void {
  // These are reversed, so that `pop` gives the earliest that is not yet accounted for.
  const sent = boards.map(({ garbage }) => [...(garbage?.outbox ?? [])].reverse());
  const received = logs.map((log) => garbageIn(log).reverse());
  const lastTargets: number[] = [];

  /** A game takes nothing once it is over, which may be in the moment of sending. */
  function checkPassedOver(from: number, { time }: Delivery, to?: number): void {
    for (const side of targetsInTurn(boards.length, from, lastTargets[from])) {
      if (side === to) return;
      const board = boards[side] as Simulation;
      if (!board.outcome || time < board.time - LOG_PRECISION_MS) refuseGarbage(side);
    }
  }

  const all = routes ?? received.flatMap((batches, to) => batches.map((): Route => [1 - to, to]));
  for (const [from, to] of all) {
    const [batch, found] = [sent[from]?.pop(), received[to]?.pop()];
    if (!batch || !found || from === to || batch.rows !== found.rows) refuseGarbage(to);
    if (Math.abs(batch.time - found.time) > LOG_PRECISION_MS) refuseGarbage(to);
    checkPassedOver(from, batch, to);
    lastTargets[from] = to;
  }
  for (const side of boards.keys()) {
    if (received[side]?.length) refuseGarbage(side);
    for (const batch of sent[side] ?? []) checkPassedOver(side, batch);
  }
}
