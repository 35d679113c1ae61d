// A program that verifies the text in one file, and prints what that cost as JSON.
import { readFileSync } from 'node:fs';
import { verifyReplay } from '@minofall/engine/replay';
import { cpuTime } from '../shared/measure.ts';

export interface Cost {
  readonly result: string;
  readonly ms: number;
  readonly textLength: number;
  readonly bytes: number;
}

/** The most bytes that this program has had in memory. `maxRSS` would count its parent's too. */
function peakMemory(): number {
  const status = readFileSync('/proc/self/status', 'utf8');
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024;
}

// The bytes stay in use to the end, so that the memory of the reading cannot be used again.
const file = readFileSync(process.argv[2] as string);
const text = file.toString('latin1');
const before = peakMemory();
let result = '';
const ms = cpuTime(() => {
  const verified = verifyReplay(text, { expect: {}, anySeed: true });
  result = verified.ok ? 'ok' : verified.error.code;
});
const cost: Cost = { result, ms, textLength: file.length, bytes: peakMemory() - before };
console.log(JSON.stringify(cost));
