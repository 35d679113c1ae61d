// Usage: npm run bench [-- name ...]
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { decisionTime } from './bot/speed.ts';
import { variants } from './bot/variants.ts';
import { versusLevels } from './bot/versus.ts';
import { boardSizeOnScreen } from './browser/board-size.ts';
import { idle, moveBesideMinimalPeer, moveOnScreen } from './browser/costs.ts';
import { keyToPicture } from './browser/keys.ts';
import { manyGames } from './browser/many-games.ts';
import { mounts } from './browser/mounts.ts';
import { slowPhone } from './browser/slow-phone.ts';
import { coachPage } from './coach/page.ts';
import { coachVerdicts } from './coach/verdicts.ts';
import { boardSize } from './engine/board-size.ts';
import { spitefulDeals } from './engine/dealers.ts';
import { engineMemory } from './engine/memory.ts';
import { botSpeed, engineSpeed } from './engine/speed.ts';
import { onlineKeys } from './online/keys.ts';
import { onlineLoad, onlineMemory } from './online/load.ts';
import { slowPhoneInRoom } from './online/slow-phone.ts';
import { hugeTextMemory } from './replay/huge-texts.ts';
import { replayScaling } from './replay/scaling.ts';
import { worstTexts } from './replay/worst-texts.ts';
import { BENCH_FOLDER } from './shared/bundle.ts';
import { chooseNamed } from './shared/command-line.ts';
import { type Benchmark, formatTable } from './shared/report.ts';

const BENCHMARKS: readonly Benchmark[] = [
  engineSpeed,
  botSpeed,
  decisionTime,
  versusLevels,
  variants,
  coachVerdicts,
  coachPage,
  boardSize,
  spitefulDeals,
  engineMemory,
  replayScaling,
  worstTexts,
  hugeTextMemory,
  moveOnScreen,
  moveBesideMinimalPeer,
  idle,
  keyToPicture,
  manyGames,
  slowPhone,
  mounts,
  boardSizeOnScreen,
  onlineLoad,
  onlineMemory,
  onlineKeys,
  slowPhoneInRoom,
];

const chosen = chooseNamed(Object.fromEntries(BENCHMARKS.map((each) => [each.name, each])));

execSync('npm ci --no-audit --no-fund --loglevel=error', { cwd: BENCH_FOLDER, stdio: 'inherit' });
console.log(`\nNode ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);

for (const [, benchmark] of chosen) {
  console.log(`\n${benchmark.title}\n`);
  console.log(formatTable(await benchmark.run()));
}
