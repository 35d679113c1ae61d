// The part of a save behind `getStats`.
import { isRecord } from '../core/options';
import { dealtCount, type Simulation } from '../game/simulation';
import type { Data } from './envelope';
import { ensure } from './errors';
import { readInteger, readList } from './fields';
import { placedByCount } from './write-save';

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
  const fewest = placedByCount(sim) + (sim.delayLeft ? 1 : 0);
  sim.placed = readInteger(data.placed ?? placedByCount(sim), 'placed', fewest, dealtCount(sim));
  if (data.counts === undefined) return;
  const [keyCount, clears] = readList(data.counts, 'counts', 2);
  sim.keyCount = readInteger(keyCount, 'counts', 0, Number.MAX_SAFE_INTEGER);
  sim.clears = readClears(clears, sim.lines);
}
