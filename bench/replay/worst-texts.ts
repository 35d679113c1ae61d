import type { Game } from '@minofall/engine';
import type { ReadFailure } from '@minofall/engine/replay';
import { forge } from '../../packages/engine/src/replay/testing/texts.ts';
import { type Engine, loadEngine } from '../shared/engine.ts';
import { withHeap } from '../shared/heap.ts';
import { cpuTime } from '../shared/measure.ts';
import { type Benchmark, formatCount, type Row } from '../shared/report.ts';
import { median } from '../shared/statistics.ts';
import { type CostlyGame, costlyGames } from './costly-games.ts';

const LENGTH = 200_000;
const THIRTY_DAYS = 2_592_000_000;
const ROUNDS = 3;
/** Rounds between two looks at the length, and the most characters that they and the end add. */
const BATCH = 200;
const MARGIN = 1500;

function playToLength(engine: Engine, costly: CostlyGame): Game {
  const game = engine.createGame({ seed: 1, ...costly.options, record: true });
  const { rounds = Infinity } = costly;
  for (let count = 0; count < rounds; count++) {
    if (count % BATCH === 0 && engine.saveGame(game).length > LENGTH - MARGIN) break;
    if (game.getState().status === 'over') throw new Error(`"${costly.name}" ended early.`);
    costly.round(game, count);
  }
  costly.leaveRunning?.(game);
  return game;
}

/** The median CPU time of a read, and its result. */
function time(read: () => { ok: true } | ReadFailure): [cpu: string, result: string] {
  let code = '';
  const times = Array.from({ length: ROUNDS }, () =>
    cpuTime(() => {
      const result = read();
      code = result.ok ? 'ok' : result.error.code;
    }),
  );
  return [`${formatCount(median(times))} ms`, code];
}

function measure(engine: Engine, costly: CostlyGame): Row {
  const game = playToLength(engine, costly);
  const changes = costly.leaveRunning ? { time: THIRTY_DAYS } : {};
  const replay = forge(engine.encodeReplay(game), changes);
  const save = forge(engine.saveGame(game), changes);
  // The handling is left free, as some of these games change it.
  const { repeat: _, ...expect } = game.settings;
  const [verify, result] = time(() => engine.verifyReplay(replay, { expect, allowAssists: true }));
  const { rules } = game.settings;
  const own = typeof rules.randomizer === 'function' ? { rules } : {};
  const [load, loaded] = time(() => engine.loadGame(save, own));
  if (loaded !== 'ok') throw new Error(`The save of "${costly.name}" gave ${loaded}.`);
  const [opened, heap] = withHeap(() => engine.openReplay(replay, own));
  return {
    Text: costly.name,
    Replay: `${formatCount(replay.length / 1000)} kB`,
    Result: result,
    Verify: verify,
    Open: time(() => engine.openReplay(replay, own))[0],
    "Player's heap": opened.ok ? heap : '',
    Load: load,
  };
}

export const worstTexts: Benchmark = {
  name: 'worst-texts',
  title: 'The costliest replays and saves of up to 200,000 characters: CPU time',
  async run() {
    const engine = await loadEngine('worst-texts');
    return costlyGames(engine).map((costly) => measure(engine, costly));
  },
};
