import type { Game } from '@minofall/engine';
import { type Engine, loadEngine } from '../shared/engine.ts';
import { withHeap } from '../shared/heap.ts';
import { perSecond } from '../shared/measure.ts';
import { type Benchmark, formatCount, type Row } from '../shared/report.ts';
import { median } from '../shared/statistics.ts';

const HOUR = 3_600_000;
const LENGTHS = { '10 minutes': HOUR / 6, '1 hour': HOUR, '10 hours': 10 * HOUR };
const KEY_DOWN_MS = 70;
const KEY_EVERY_MS = 1000 / 3;
const ROUNDS = 9;
const SEEKS = 200;
const PLAYERS = 50;

/** The bot's keys, pressed and released at a person's rate. */
function playPiece(engine: Engine, game: Game): void {
  for (const action of engine.createBot().plan(game).actions) {
    game.press(action);
    game.advance(KEY_DOWN_MS);
    game.release(action);
    game.advance(KEY_EVERY_MS - KEY_DOWN_MS);
  }
}

function playFor(engine: Engine, ms: number): Game {
  const game = engine.createGame({ seed: 1, record: true });
  while (game.getTime() < ms) {
    if (game.getState().status === 'over') throw new Error('The bot lost before the end.');
    playPiece(engine, game);
  }
  return game;
}

/** The median CPU time of one call. `prepare` runs before each round, and is not timed. */
function timeOf(work: (call: number) => unknown, calls = 1, prepare?: () => void): string {
  const rates = Array.from({ length: ROUNDS }, () => {
    prepare?.();
    return perSecond(calls, () => {
      for (let call = 0; call < calls; call++) work(call);
    });
  });
  return `${formatCount(1000 / median(rates))} ms`;
}

function measure(engine: Engine, label: string, ms: number): Row {
  const game = playFor(engine, ms);
  const replay = engine.encodeReplay(game);
  const save = engine.saveGame(game);
  const options = { expect: game.settings };
  if (!engine.verifyReplay(replay, options).ok || !engine.loadGame(save).ok)
    throw new Error('Refused.');
  const verify = timeOf(() => engine.verifyReplay(replay, options));
  const [opened, heap] = withHeap(() => engine.openReplay(replay), PLAYERS);
  if (!opened.ok) throw new Error(opened.error.message);
  // Storage needs the text in one piece, which reading a character of it forces.
  const saveFlat = (): unknown => engine.saveGame(game).charCodeAt(0);
  return {
    Play: label,
    Replay: `${formatCount(replay.length / 1000)} kB`,
    Verify: verify,
    Open: timeOf(() => engine.openReplay(replay)),
    "Player's heap": heap,
    Seek: timeOf((call) => opened.player.seek(((call * 0.618) % 1) * ms), SEEKS),
    Load: timeOf(() => engine.loadGame(save)),
    'Save again': timeOf(saveFlat, 1, () => playPiece(engine, game)),
  };
}

export const replayScaling: Benchmark = {
  name: 'replay',
  title: 'Saves and replays: the classic game at three key presses a second',
  async run() {
    const engine = await loadEngine('replay');
    // Warms the compiler up.
    measure(engine, '', HOUR);
    return Object.entries(LENGTHS).map(([label, ms]) => measure(engine, label, ms));
  },
};
