import type { RuleSet } from '@minofall/engine';
import type { BotOptions, Plan } from '@minofall/engine/bot';
import { type Engine, loadEngine } from '../shared/engine.ts';
import type { Benchmark } from '../shared/report.ts';
import { percentile } from '../shared/statistics.ts';

const DECISIONS = 2000;
const PILOTS = 24;
const FRAMES = 3600;
const FRAME_MS = 1000 / 60;

/** By the clock, as a frame feels it. CPU time would add the compiler's threads. */
function millisecondsOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function summarize(times: readonly number[]): string {
  return [0.5, 0.99].map((share) => percentile(times, share).toFixed(2)).join(' / ');
}

function timeDecisions(engine: Engine, rules: RuleSet, strength: BotOptions['strength']): string {
  const bot = engine.createBot({ strength });
  const times: number[] = [];
  let game = engine.createGame({ rules, seed: 0 });
  while (times.length < DECISIONS) {
    let plan: Plan | undefined;
    const decide = (): void => {
      plan = bot.plan(game);
    };
    times.push(millisecondsOf(decide));
    for (const action of plan?.actions ?? []) game.dispatch(action);
    if (game.getState().status === 'over') game = engine.createGame({ rules, seed: times.length });
  }
  return summarize(times);
}

/** A minute of many games at once, each with a pilot and a bot of its own. */
function timeFrames(engine: Engine, rules: RuleSet): string {
  const pilots = Array.from({ length: PILOTS }, (_, seed) =>
    engine.createPilot(engine.createGame({ rules, seed })),
  );
  const playFrame = (): void => {
    for (const pilot of pilots) pilot.advance(FRAME_MS);
  };
  return summarize(Array.from({ length: FRAMES }, () => millisecondsOf(playFrame)));
}

export const decisionTime: Benchmark = {
  name: 'decisions',
  title: 'Bot: ms for a decision and for a frame, median / 99th percentile',
  async run() {
    const engine = await loadEngine('decisions');
    const ruleSets = {
      'Classic, easy set': engine.classicRules(),
      'Classic, hard set': engine.classicRules({ pieces: 'hard' }),
      'Classic, hard set, no preview': engine.classicRules({ pieces: 'hard', preview: 0 }),
      Console: engine.consoleRules(),
      Quatris: engine.quatrisRules(),
      Modern: engine.modernRules(),
    };
    return Object.entries(ruleSets).map(([name, rules]) => ({
      Rules: name,
      fast: timeDecisions(engine, rules, 'fast'),
      normal: timeDecisions(engine, rules, 'normal'),
      strongest: timeDecisions(engine, rules, 'strongest'),
      [`Frame of ${PILOTS} pilots`]: timeFrames(engine, rules),
    }));
  },
};
