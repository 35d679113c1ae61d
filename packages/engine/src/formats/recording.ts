// Reads the inputs part of a text.
import type { Input, InputLog } from '../game/input-log';
import { valueAt } from './base64';
import { ensure } from './errors';
import { FIRST_LAP_SYMBOL, LAP_BASE, LAP_MS, SYMBOL_VALUES } from './write-recording';

/** Says which input each number stands for. */
export interface CodeTable {
  readonly inputs: readonly Input[];
  /** This code is no input, but adds its value to the next code, so a table can be any length. */
  readonly carry: number;
}

/** A log as it was read: six bytes for each input, where an `InputLog` takes sixteen or more. */
export interface PackedLog {
  /** In milliseconds. The longest game's fit in 32 bits. */
  readonly times: Uint32Array;
  /** Indexes into `inputs`. */
  readonly codes: Uint16Array;
  readonly inputs: readonly Input[];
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
