// Garbage on one board: it arrives, waits, and is cancelled or rises.
import { freeze } from '../core/freeze';
import { randomBelow } from '../core/random';
import type { Block } from '../pieces/block';
import { GARBAGE_DELAY_MS } from './constants';
import {
  type Batch,
  type GarbageQueue,
  removeRows,
  risingRows,
  waitingRows,
} from './garbage-queue';
import { emit, type Simulation } from './simulation';
import { createStack, type Layer, makeLayer } from './stack';
import { WORK } from './work';

/** Returns whether this game takes garbage. */
export function receiveGarbage(sim: Simulation, rows: number): boolean {
  const { garbage } = sim;
  if (!garbage) return false;
  garbage.batches = [...garbage.batches, { rows, readyAt: sim.time + GARBAGE_DELAY_MS }];
  sim.work += garbage.batches.length * WORK.waitingBatch;
  emit(sim, { type: 'garbageIncoming', rows });
  return true;
}

/** Moves the queue's clock to `now`, in milliseconds, which can make more rows ready to rise. */
export function ageGarbage(sim: Simulation, garbage: GarbageQueue, now: number): void {
  const before = risingRows(garbage);
  garbage.now = now;
  if (risingRows(garbage) !== before) sim.snapshot = null;
}

/** An attack cancels waiting rows first, and what is left of it is sent. */
export function launchAttack(sim: Simulation, garbage: GarbageQueue, rows: number): void {
  sim.work += garbage.batches.length * WORK.waitingBatch;
  const cancelled = Math.min(rows, waitingRows(garbage));
  const sent = rows - cancelled;
  removeRows(garbage, cancelled);
  garbage.attack += rows;
  if (sent) garbage.outbox.push({ rows: sent, time: garbage.now });
  emit(sim, { type: 'attack', cancelled, sent });
}

/** Holes are drawn as batches rise, so all boards of a match meet the same ones in order. */
function nextLayer(width: number, garbage: GarbageQueue): Layer {
  const number = ++garbage.holeCount;
  const hole = randomBelow(width, garbage.holeKey, number);
  const block: Block = freeze({ id: -number, name: '', color: 0 });
  return makeLayer(Array.from({ length: width }, (_, x) => (x === hole ? null : block)));
}

/** Pushes the stack up by the rows that have waited long enough. */
export function raiseGarbage(sim: Simulation, garbage: GarbageQueue): void {
  const rows = risingRows(garbage);
  if (!rows) return;
  const layers = [...sim.stack.layers];
  for (let row = 0; row < rows; row++) {
    const [oldest, ...others] = garbage.batches as [Batch, ...Batch[]];
    const layer = oldest.layer ?? nextLayer(sim.settings.rules.width, garbage);
    layers.unshift(layer);
    garbage.batches = [{ ...oldest, layer }, ...others];
    removeRows(garbage, 1);
    sim.work += WORK.garbageRow + others.length * WORK.waitingBatch;
  }
  garbage.risen += rows;
  sim.stack = createStack(sim.settings.rules, layers, sim.stack.empty);
  emit(sim, { type: 'garbageRise', rows });
}
