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

/** What `make` returns, and the heap that it holds. */
export function withHeap<T>(make: () => T): [made: T, heap: string] {
  const before = readHeap();
  const made = make();
  return [made, `${formatCount((readHeap() - before) / 1000)} kB`];
}
