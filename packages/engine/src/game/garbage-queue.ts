// What one board of a match keeps about garbage.
import { streamKey } from '../core/random';
import { MAX_RISE } from './constants';
import type { Layer } from './stack';

/** The waiting rows of one attack. */
export interface Batch {
  readonly rows: number;
  /** The game time from which it can rise, in milliseconds. */
  readonly readyAt: number;
  /** What each of its rows looks like, once the first has risen. */
  readonly layer?: Layer;
}

/** Rows that left for another board, and when, in milliseconds. */
export interface Delivery {
  readonly rows: number;
  readonly time: number;
}

export interface GarbageQueue {
  /** Oldest first. */
  batches: readonly Batch[];
  /** The game time in milliseconds. Unlike `sim.time`, it keeps up while the clock runs. */
  now: number;
  /** The key of the holes' random stream, and how many batches have been given a hole. */
  readonly holeKey: number;
  holeCount: number;
  /** What was sent and has not been collected yet. */
  readonly outbox: Delivery[];
  /** The counts behind `GameStats`. */
  attack: number;
  risen: number;
}

export function createGarbageQueue(seed: number | string): GarbageQueue {
  const holeKey = streamKey(`garbage ${seed}`);
  return { batches: [], now: 0, holeKey, holeCount: 0, outbox: [], attack: 0, risen: 0 };
}

export function waitingRows({ batches }: GarbageQueue): number {
  return batches.reduce((sum, { rows }) => sum + rows, 0);
}

/** How many rows would rise at a lock now. */
export function risingRows({ batches, now }: GarbageQueue): number {
  let ready = 0;
  for (const { rows, readyAt } of batches) {
    if (readyAt > now || ready >= MAX_RISE) break;
    ready += rows;
  }
  return Math.min(ready, MAX_RISE);
}

/** Milliseconds until the next batch has waited long enough to rise. */
export function timeUntilReady({ batches, now }: GarbageQueue): number {
  return (batches.find(({ readyAt }) => readyAt > now)?.readyAt ?? Infinity) - now;
}

/** Takes `count` of the waiting rows away, oldest first. */
export function removeRows(queue: GarbageQueue, count: number): void {
  let left = count;
  queue.batches = queue.batches.flatMap((batch) => {
    const taken = Math.min(left, batch.rows);
    left -= taken;
    if (taken === batch.rows) return [];
    return taken ? { ...batch, rows: batch.rows - taken } : batch;
  });
}
