import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { formatCount } from './report.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** The bytes in use once the garbage is gone. */
export function readHeap(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/**
 * What `make` returns, and the heap that it holds. Compiled code moves the heap by some 200 kB,
 * so anything smaller needs the mean of many `copies`.
 */
export function withHeap<T>(make: () => T, copies = 1): [made: T, heap: string] {
  const before = readHeap();
  const made = Array.from({ length: copies }, make);
  const bytes = (readHeap() - before) / copies;
  return [made[0] as T, `${formatCount(bytes / 1000)} kB`];
}
