// An input log as text. Each entry is two symbols: four bits of code, then eight bits of the
// milliseconds since the last entry. No code is 15, which frees the last four symbols to go in
// front of an entry and count whole laps of 256 ms.
import type { Input, InputLog } from '../game/input-log';
import { symbolFor, valueAt } from './base64';
import { addToChecksum, CHECKSUM_START } from './checksum';
import { ensure } from './errors';

const LAP_MS = 256;
const FIRST_LAP_SYMBOL = 60;
const LAP_BASE = 4;
const SYMBOL_VALUES = 64;

/** Says which input each number stands for. */
export interface CodeTable {
  readonly inputs: readonly Input[];
  /** This code is no input, but adds its value to the next code, so a table can be any length. */
  readonly carry: number;
}

/** The inputs part of a text, with its share of the checksum. */
export interface Recording {
  readonly text: string;
  readonly checksum: number;
}

/** A log as it was read: six bytes for each input, where an `InputLog` takes sixteen or more. */
export interface PackedLog {
  /** In milliseconds. The longest game's fit in 32 bits. */
  readonly times: Uint32Array;
  /** Indexes into `inputs`. */
  readonly codes: Uint16Array;
  readonly inputs: readonly Input[];
}

/** A recording, with what it takes to add to it without reading the log again. */
interface OpenRecording extends Recording {
  readonly count: number;
  readonly lastTime: number;
}

const EMPTY: OpenRecording = { text: '', checksum: CHECKSUM_START, count: 0, lastTime: 0 };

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

/** Adds the entries of `log` from the index `from` on. */
function extend(
  before: OpenRecording,
  log: InputLog,
  from: number,
  table: CodeTable,
): OpenRecording {
  const keys = table.inputs.map(keyOf);
  const inputs = log.inputs.slice(from);
  const numbers = new Map([...new Set(inputs)].map((input) => [input, keys.indexOf(keyOf(input))]));
  const carry = writeEntry(table.carry, 0);
  let { lastTime } = before;
  const entries = inputs.map((input, index) => {
    const number = numbers.get(input) as number;
    const wait = (log.times[from + index] as number) - lastTime;
    lastTime += wait;
    return carry.repeat(Math.floor(number / table.carry)) + writeEntry(number % table.carry, wait);
  });
  const added = entries.join('');
  return {
    text: before.text + added,
    checksum: addToChecksum(before.checksum, added),
    count: before.count + inputs.length,
    lastTime,
  };
}

/**
 * Returns a function that writes a log, and then `tail`, which is not part of it. A log and its
 * table only grow, so each call encodes just what is new since the last.
 */
export function createRecordingWriter(): (
  log: InputLog,
  tail: InputLog,
  table: CodeTable,
) => Recording {
  const written = new WeakMap<InputLog, OpenRecording>();
  return (log, tail, table) => {
    const before = written.get(log) ?? EMPTY;
    const recording = extend(before, log, before.count, table);
    written.set(log, recording);
    return extend(recording, tail, 0, table);
  };
}

export function readRecording(text: string, table: CodeTable, duration: number): PackedLog {
  const mostEntries = Math.floor(text.length / 2);
  const times = new Uint32Array(mostEntries);
  const codes = new Uint16Array(mostEntries);
  let count = 0;
  let time = 0;
  let laps = 0;
  let carried = 0;
  for (let index = 0; index < text.length; index++) {
    const first = valueAt(text, index);
    ensure(index + 1 < text.length, 'inputs');
    if (first >= FIRST_LAP_SYMBOL) {
      laps = laps * LAP_BASE + first - FIRST_LAP_SYMBOL + 1;
      continue;
    }
    const bits = first * SYMBOL_VALUES + valueAt(text, ++index);
    const code = Math.floor(bits / LAP_MS);
    time += laps * LAP_MS + (bits % LAP_MS);
    laps = 0;
    carried += code;
    if (code === table.carry) continue;
    ensure(carried < table.inputs.length && time <= duration, 'inputs');
    times[count] = time;
    codes[count++] = carried;
    carried = 0;
  }
  ensure(!carried, 'inputs');
  return { times: times.subarray(0, count), codes: codes.subarray(0, count), inputs: table.inputs };
}

export function inputAt({ codes, inputs }: PackedLog, index: number): Input {
  return inputs[codes[index] as number] as Input;
}

/** A log that a game can add to. */
export function unpackLog(packed: PackedLog): InputLog {
  const { length } = packed.times;
  const log: InputLog = { times: new Array(length), inputs: new Array(length) };
  for (let index = 0; index < length; index++) {
    log.times[index] = packed.times[index] as number;
    log.inputs[index] = inputAt(packed, index);
  }
  return log;
}

const used = /* @__PURE__ */ new WeakMap<InputLog, { count: number; inputs: Input[] }>();

/** The different inputs of a list, in the order of their first use. */
export function distinct(inputs: readonly Input[]): Input[] {
  return [...new Map([...new Set(inputs)].map((input) => [keyOf(input), input])).values()];
}

/** The different inputs of a log. Like a writer, it reads only what is new since the last call. */
export function inputsUsedIn(log: InputLog): readonly Input[] {
  const before = used.get(log) ?? { count: 0, inputs: [] };
  const inputs = distinct(before.inputs.concat(log.inputs.slice(before.count)));
  used.set(log, { count: log.inputs.length, inputs });
  return inputs;
}
