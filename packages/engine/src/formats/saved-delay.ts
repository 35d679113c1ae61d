// The part of a save that was made between a lock and the next piece.
import { freeze } from '../core/freeze';
import { MAX_DELAY_MS } from '../game/constants';
import { hasPieceToDeal, type Simulation, toMicros } from '../game/simulation';
import { createStack } from '../game/stack';
import type { Data } from './envelope';
import { ensure } from './errors';
import { readInteger, readList } from './fields';

/** Call this once the blocks are in place. In a clear delay, the stored stack has its full rows. */
export function readDelay(sim: Simulation, data: Data): void {
  if (data.delay === undefined) return;
  const { rules, gravity, pace } = sim.settings;
  ensure(gravity && sim.status !== 'over' && (hasPieceToDeal(sim) || sim.hold), 'delay');
  const [left, entryDelay] = readList(data.delay, 'delay', 1, 2);
  const longest = toMicros(MAX_DELAY_MS, pace);
  sim.delayLeft = readInteger(left, 'delay', 1, longest);
  if (entryDelay === undefined) {
    ensure(rules.entryDelay, 'delay');
    return;
  }
  const { stack } = sim;
  const kept = stack.layers.filter(({ row }) => row.includes(null));
  const rows = stack.layers.flatMap((layer, index) =>
    kept.includes(layer) ? [] : rules.height - 1 - index,
  );
  ensure(rules.clearDelay && rows.length === sim.previousClear?.rows, 'delay');
  sim.clearing = {
    stack,
    rows: freeze(rows.reverse()),
    entryDelay: readInteger(entryDelay, 'delay', 0, rules.entryDelay ? longest : 0),
  };
  sim.stack = createStack(rules, kept, stack.empty);
}
