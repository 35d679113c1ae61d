// The part of a save behind `getStats`.
import { isRecord } from '../core/options';
import { dealtCount, type Simulation } from '../game/simulation';
import type { Outcome } from '../game/state';
import type { Data } from './envelope';
import { ensure } from './errors';
import { readInteger, readList } from './fields';

/** After any other outcome, the last piece to be dealt never locked. */
const ENDS_WITH_LOCK: readonly (Outcome | null)[] = ['won', 'outOfPieces', 'lockOut'];

function readClears(value: unknown, lines: number): Simulation['clears'] {
  ensure(isRecord(value), 'counts');
  const entries = Object.entries(value).map(([rows, count]) => [
    readInteger(Number(rows), 'counts', 1, lines),
    readInteger(count, 'counts', 1, lines),
  ]);
  return Object.fromEntries(entries);
}

/** Call this once the blocks and the outcome are in place. */
export function readCounts(sim: Simulation, data: Data): void {
  const unlocked = (sim.hold ? 1 : 0) + (ENDS_WITH_LOCK.includes(sim.outcome) ? 0 : 1);
  sim.placed = Math.max(0, dealtCount(sim) - unlocked);
  if (data.counts === undefined) return;
  const [keyCount, clears] = readList(data.counts, 'counts', 2);
  sim.keyCount = readInteger(keyCount, 'counts', 0, Number.MAX_SAFE_INTEGER);
  sim.clears = readClears(clears, sim.lines);
}
