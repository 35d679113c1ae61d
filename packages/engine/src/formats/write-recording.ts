// An input log as text. Each entry is two symbols: four bits of code, then eight bits of the
// milliseconds since the last entry. No code is 15, which frees the last four symbols to go in
// front of an entry and count whole laps of 256 ms.
import type { Input, InputLog } from '../game/input-log';
import { symbolFor } from './base64';
import { addToChecksum, CHECKSUM_START } from './checksum';
import { MAX_TEXT_LENGTH } from './limits';

export const LAP_MS = 256;
export const FIRST_LAP_SYMBOL = 60;
export const LAP_BASE = 4;
export const SYMBOL_VALUES = 64;

/** In format 2 this code is no input, but adds its value to the next code. */
export const CARRY = 14;

/** The inputs part of a text, with its share of the checksum. */
export interface Recording {
  readonly text: string;
  readonly checksum: number;
}

/** A recording, with what it takes to add to it without reading the log again. */
interface OpenRecording extends Recording {
  /** The different inputs, in the order of their first use. An input's code is its index. */
  readonly codes: readonly Input[];
  readonly count: number;
  readonly lastTime: number;
}

const EMPTY: OpenRecording = {
  text: '',
  checksum: CHECKSUM_START,
  codes: [],
  count: 0,
  lastTime: 0,
};

/** Equal for equal inputs, whichever copy of the engine made them. */
export function keyOf(input: Input): string {
  return JSON.stringify(Object.entries(input).sort());
}

function writeEntry(code: number, wait: number): string {
  const bits = code * LAP_MS + (wait % LAP_MS);
  let text = symbolFor(Math.floor(bits / SYMBOL_VALUES)) + symbolFor(bits % SYMBOL_VALUES);
  // The digits run from 1 to 4, so that each count has one spelling and 0 has none.
  for (let laps = Math.floor(wait / LAP_MS); laps > 0; laps = Math.floor((laps - 1) / LAP_BASE)) {
    text = symbolFor(FIRST_LAP_SYMBOL + ((laps - 1) % LAP_BASE)) + text;
  }
  return text;
}

/** Adds the entries of `log` from the index `from` on. It stops once no text could hold them. */
function extend(before: OpenRecording, log: InputLog, from: number): OpenRecording {
  const inputs = log.inputs.slice(from);
  const codes = [...before.codes];
  const codesByKey = new Map(codes.map((input, code) => [keyOf(input), code]));
  // Most inputs are shared objects, so few keys have to be made.
  const codesByInput = new Map<Input, number>();
  for (const input of new Set(inputs)) {
    const key = keyOf(input);
    if (!codesByKey.has(key)) codesByKey.set(key, codes.push(input) - 1);
    codesByInput.set(input, codesByKey.get(key) as number);
  }

  const carry = writeEntry(CARRY, 0);
  let { lastTime } = before;
  let room = MAX_TEXT_LENGTH - before.text.length;
  const entries = inputs.map((input, index) => {
    if (room < 0) return '';
    const code = codesByInput.get(input) as number;
    const wait = (log.times[from + index] as number) - lastTime;
    const entry = carry.repeat(Math.floor(code / CARRY)) + writeEntry(code % CARRY, wait);
    lastTime += wait;
    room -= entry.length;
    return entry;
  });
  const added = entries.join('');
  return {
    text: before.text + added,
    checksum: addToChecksum(before.checksum, added),
    codes,
    count: before.count + inputs.length,
    lastTime,
  };
}

const written = /* @__PURE__ */ new WeakMap<InputLog, OpenRecording>();

/**
 * Writes a log, and then `tail`, which is not part of it. A log only grows, so each call encodes
 * just what is new since the last.
 */
export function writeRecording(log: InputLog, tail: InputLog): OpenRecording {
  const before = written.get(log) ?? EMPTY;
  const recording = extend(before, log, before.count);
  written.set(log, recording);
  return extend(recording, tail, 0);
}
