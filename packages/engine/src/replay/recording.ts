import { INPUT_CODES } from '../game/constants';
import { symbolFor, valueAt } from './base64';
import { addToChecksum, CHECKSUM_START } from './checksum';
import { ensure } from './errors';

// An input is two symbols: four bits of code, then eight of the milliseconds since the last one.
// No code is 15, which frees the last four symbols to go in front and count whole laps of 256 ms.
const LAP_MS = 256;
const FIRST_LAP_SYMBOL = 60;
const LAP_BASE = 4;
const SYMBOL_VALUES = 64;

/** Inputs as text, with all that it takes to add more without reading them again. */
export interface Recording {
  readonly text: string;
  readonly checksum: number;
  readonly count: number;
  readonly lastTime: number;
}

const EMPTY: Recording = { text: '', checksum: CHECKSUM_START, count: 0, lastTime: 0 };

export function timeOf(input: number): number {
  return Math.floor(input / INPUT_CODES);
}

function writeInput(code: number, wait: number): string {
  const bits = code * LAP_MS + (wait % LAP_MS);
  let text = symbolFor(Math.floor(bits / SYMBOL_VALUES)) + symbolFor(bits % SYMBOL_VALUES);
  // The digits run from 1 to 4, so that each count has one spelling and 0 has none.
  for (let laps = Math.floor(wait / LAP_MS); laps > 0; laps = Math.floor((laps - 1) / LAP_BASE)) {
    text = symbolFor(FIRST_LAP_SYMBOL + ((laps - 1) % LAP_BASE)) + text;
  }
  return text;
}

export function extendRecording(before: Recording, inputs: readonly number[]): Recording {
  let { lastTime } = before;
  const parts = inputs.map((input) => {
    const wait = timeOf(input) - lastTime;
    lastTime += wait;
    return writeInput(input % INPUT_CODES, wait);
  });
  const added = parts.join('');
  return {
    text: before.text + added,
    checksum: addToChecksum(before.checksum, added),
    count: before.count + inputs.length,
    lastTime,
  };
}

const written = /* @__PURE__ */ new WeakMap<readonly number[], Recording>();

/** A game's log only grows, so each call writes just what is new since the last. */
export function writeRecording(log: readonly number[]): Recording {
  const before = written.get(log) ?? EMPTY;
  const recording = extendRecording(before, log.slice(before.count));
  written.set(log, recording);
  return recording;
}

export function readRecording(text: string, duration: number): number[] {
  const log: number[] = [];
  let time = 0;
  let laps = 0;
  for (let index = 0; index < text.length; index++) {
    const first = valueAt(text, index);
    ensure(index + 1 < text.length, 'inputs');
    if (first >= FIRST_LAP_SYMBOL) {
      laps = laps * LAP_BASE + first - FIRST_LAP_SYMBOL + 1;
      continue;
    }
    const bits = first * SYMBOL_VALUES + valueAt(text, ++index);
    time += laps * LAP_MS + (bits % LAP_MS);
    laps = 0;
    ensure(time <= duration, 'inputs');
    log.push(time * INPUT_CODES + Math.floor(bits / LAP_MS));
  }
  return log;
}
