import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { checksumOf } from '../../packages/engine/src/formats/checksum.ts';
import { forge } from '../../packages/engine/src/replay/testing/texts.ts';
import { BENCH_FOLDER, bundle } from '../shared/bundle.ts';
import { type Engine, loadEngine } from '../shared/engine.ts';
import { type Benchmark, formatCount, type Row } from '../shared/report.ts';
import type { Cost } from './verify-file.ts';

const LENGTH = 16_000_000;
/** The most JSON that fits in such a text. */
const JSON_LENGTH = (LENGTH * 3) / 4 - 1000;
const FILE = `${BENCH_FOLDER}.cache/huge-text.txt`;

const KEY_UP = { type: 'keyUp', action: 'left' };

function handling(_: unknown, index: number): object {
  return { type: 'repeat', repeat: { delay: 1 + index / 100 } };
}

function fill(unit: string, length = LENGTH): string {
  return unit.repeat(length / unit.length);
}

/** A replay with no inputs, whose data is JSON that no object would give. */
function sealJson(json: string): string {
  const data = Buffer.from(json).toString('base64url');
  const front = `MFR2-${data.length}-0-${data}`;
  return front + checksumOf(front);
}

function hugeTexts(engine: Engine): Record<string, () => string> {
  const replay = engine.encodeReplay(engine.createGame({ seed: 1, record: true }));
  const half = JSON_LENGTH / 2;
  return {
    '"a " again and again': () => fill('a '),
    'Percent escapes': () => fill('%41'),
    'Heads of replays': () => fill('MFR2-999999-0-'),
    'Empty replays with wrong checksums': () => fill('MFR2-0-0-0000000'),
    'Nested lists': () => sealJson(fill('[', half) + fill(']', half)),
    'A list of numbers': () => sealJson(`[${fill('0,', JSON_LENGTH)}0]`),
    'A queue of 499,000 names, all different': () =>
      forge(replay, { queue: Array.from({ length: 499_000 }, (_, n) => `${n}`.padEnd(21, '-')) }),
    'One long seed': () => forge(replay, { seed: fill('~', JSON_LENGTH) }),
    'Inputs that do nothing': () => forge(replay, { codes: [KEY_UP] }, fill('AA', LENGTH - 1000)),
    '33,000 handlings': () => forge(replay, { codes: Array.from({ length: 33_000 }, handling) }),
  };
}

/** A process tells only the peak of its whole life, so each text gets one of its own. */
function measure(reader: string, name: string, text: string): Row {
  writeFileSync(FILE, text);
  const output = execFileSync(process.execPath, [reader, FILE], { encoding: 'utf8' });
  rmSync(FILE);
  const { result, ms, textLength, bytes }: Cost = JSON.parse(output);
  return {
    Text: name,
    Length: formatCount(textLength),
    Result: result,
    Verify: `${formatCount(ms)} ms`,
    'Peak memory, beyond the text': `${formatCount(bytes / 1e6)} MB`,
  };
}

export const hugeTextMemory: Benchmark = {
  name: 'huge-texts',
  title: 'Texts of 16,000,000 characters: CPU time and memory',
  async run() {
    const texts = hugeTexts(await loadEngine('huge-texts'));
    const reader = await bundle('verify-file', "import './replay/verify-file.ts';");
    return Object.entries(texts).map(([name, make]) => measure(reader, name, make()));
  },
};
