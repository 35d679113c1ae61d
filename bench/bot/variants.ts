import type { Cell, RuleSet } from '@minofall/engine';
import type { BotOptions } from '@minofall/engine/bot';
import { type Engine, loadEngine } from '../shared/engine.ts';
import { type Benchmark, formatCount, type Row } from '../shared/report.ts';
import { mean, percentile } from '../shared/statistics.ts';

/** A game stops after this many pieces. */
const CAP = 2500;
const SLICE_MS = 1000;

interface Trial {
  readonly rules: RuleSet;
  readonly games: number;
  readonly bot?: BotOptions;
}

interface Flight {
  readonly rows: number;
  readonly level: number;
  readonly toppedOut: boolean;
  /** How many pieces locked away from the pilot's target. */
  readonly misses: number;
  /** The milliseconds before each turn or sideways step, from the last press or the piece's entry. */
  readonly waits: readonly number[];
}

const keyOf = (cells: readonly Cell[]): string => `${cells.map(({ x, y }) => `${x}:${y}`).sort()}`;

function fly(engine: Engine, { rules, bot }: Trial, seed: string): Flight {
  const game = engine.createGame({ rules, seed, limit: { pieces: CAP } });
  const waits: number[] = [];
  let [target, lastAt, misses, wasReset] = ['', 0, 0, false];
  const pilot = engine.createPilot(game, {
    bot: engine.createBot(bot),
    onTarget(cells) {
      target = keyOf(cells);
    },
    onAction(action) {
      if (action !== 'softDrop' && action !== 'hardDrop') waits.push(game.getTime() - lastAt);
      lastAt = game.getTime();
    },
  });
  game.onEvent((event) => {
    if (event.type === 'spawn') lastAt = game.getTime();
    if (event.type === 'stackReset') wasReset = true;
    if (event.type === 'lock' && keyOf(event.cells) !== target) misses++;
  });
  while (game.getState().status === 'playing') pilot.advance(SLICE_MS);
  const { lines, level, outcome } = game.getState();
  return { rows: lines, level, toppedOut: wasReset || outcome !== 'outOfPieces', misses, waits };
}

function runTrial(engine: Engine, name: string, trial: Trial): Row {
  const flights = Array.from({ length: trial.games }, (_, index) =>
    fly(engine, trial, `variants/${index + 1}`),
  );
  const waits = flights.flatMap((flight) => flight.waits);
  const instant = waits.filter((wait) => wait === 0).length;
  return {
    Game: name,
    Games: String(trial.games),
    'Reached the cap': String(flights.filter(({ toppedOut }) => !toppedOut).length),
    'Mean rows': formatCount(mean(flights.map(({ rows }) => rows))),
    'Top level': String(Math.max(...flights.map(({ level }) => level))),
    'Missed targets': String(flights.reduce((sum, { misses }) => sum + misses, 0)),
    'Median wait': `${percentile(waits, 0.5)} ms`,
    Shortest: `${waits.reduce((least, wait) => Math.min(least, wait))} ms`,
    'No wait': `${formatCount(instant)} of ${formatCount(waits.length)}`,
  };
}

export const variants: Benchmark = {
  name: 'variants',
  title: `Pilot: the variants in game time, for ${formatCount(CAP)} pieces at most`,
  async run() {
    const engine = await loadEngine('variants');
    const trials: Record<string, Trial> = {
      'Retro from level 9': { rules: engine.retroRules({ level: 9 }), games: 20 },
      'Retro from level 18': { rules: engine.retroRules({ level: 18 }), games: 20 },
      'Retro from level 18, attack': {
        rules: engine.retroRules({ level: 18 }),
        games: 5,
        bot: { style: 'attack' },
      },
      // Its dealer leaves nothing to chance, so a bot always plays the same game.
      Spiteful: { rules: engine.spitefulRules(), games: 1 },
      Zen: { rules: engine.zenRules(), games: 5 },
    };
    return Object.entries(trials).map(([name, trial]) => runTrial(engine, name, trial));
  },
};
