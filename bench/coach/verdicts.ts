import type { Game, RuleSet } from '@minofall/engine';
import type { BotOptions } from '@minofall/engine/bot';
import type { Review } from '@minofall/engine/coach';
import { type Engine, loadEngine } from '../shared/engine.ts';
import { cpuTime } from '../shared/measure.ts';
import type { Benchmark, Row } from '../shared/report.ts';
import { median } from '../shared/statistics.ts';
import { blunder, gamesOf, heightAfter, newGame, playUntil } from './games.ts';

/** The coach's margins were chosen on the seeds of `COACH_SEEDS=tune`. */
const SEEDS = process.env.COACH_SEEDS ?? 'held-out';
const STYLES = ['survive', 'attack'] as const;
const CARELESS: BotOptions = { mistakes: 0.25 };

function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${SEEDS}-${index}`);
}

function share(count: number, total: number): string {
  return `${((100 * count) / total).toFixed(1)}% of ${total.toLocaleString('en')}`;
}

function reviewOf(engine: Engine, game: Game): Review {
  const review = engine.reviewGame(engine.encodeReplay(game));
  if (!review.ok) throw new Error(review.error.message);
  return review;
}

/** Games of 60 pieces, by each style in turn, with a blunder between the 11th and the 40th. */
function namedFirst(engine: Engine, rules: RuleSet, holes: number): string {
  const found = seeds(200).flatMap((seed, index) => {
    const bot = { style: STYLES[index % 2] };
    const before = 10 + (index % 30);
    const game = playUntil(engine, newGame(engine, rules, seed), bot, before);
    if (!blunder(engine, game, holes, index * 7)) return [];
    return reviewOf(engine, playUntil(engine, game, bot, 60)).mistakes[0]?.piece === before + 1;
  });
  return share(found.filter(Boolean).length, found.length);
}

function falseAlarms(engine: Engine, rules: RuleSet, bot: BotOptions): string {
  const reviews = seeds(20).map((seed) =>
    reviewOf(engine, playUntil(engine, newGame(engine, rules, seed), bot, 200)),
  );
  const count = (name: 'mistakes' | 'pieces'): number =>
    reviews.flatMap((review): readonly object[] => review[name]).length;
  return share(count('mistakes'), count('pieces'));
}

/** Every mistake of a careless bot is played both ways. A tie counts against the coach. */
function betterPlaces(engine: Engine, rules: RuleSet): string {
  const results = seeds(60).flatMap((seed) => {
    const game = playUntil(engine, newGame(engine, rules, seed), CARELESS, 100);
    const replay = engine.encodeReplay(game);
    return reviewOf(engine, game).mistakes.map(
      (mistake) =>
        heightAfter(engine, replay, mistake, mistake.better) <
        heightAfter(engine, replay, mistake, mistake.played),
    );
  });
  return share(results.filter(Boolean).length, results.length);
}

/** The median and the longest, for 200 pieces of games that a careless bot soon loses. */
function reviewTime(engine: Engine, rules: RuleSet): string {
  const times = seeds(9).map((seed) => {
    let [pieces, time] = [0, 0];
    for (let round = 0; pieces < 200; round++) {
      const game = newGame(engine, rules, `${seed}-${round}`);
      pieces += playUntil(engine, game, { mistakes: 0.6 }, 200 - pieces).getStats().pieces;
      time += cpuTime(() => reviewOf(engine, game));
    }
    return time / 1000;
  });
  return `${median(times).toFixed(2)} s, at most ${Math.max(...times).toFixed(2)}`;
}

export const coachVerdicts: Benchmark = {
  name: 'coach',
  title: 'The coach: what it calls a mistake, and how long it takes',
  async run() {
    const engine = await loadEngine('coach');
    const measures: Record<string, (rules: RuleSet) => string> = {
      'A blunder of 2 holes or more is named first': (rules) => namedFirst(engine, rules, 2),
      'The same, of 1 hole or more': (rules) => namedFirst(engine, rules, 1),
      "Mistakes in the survive style's pieces": (rules) => falseAlarms(engine, rules, {}),
      "Mistakes in the attack style's pieces": (rules) =>
        falseAlarms(engine, rules, { style: 'attack' }),
      'The better place leads to a lower stack': (rules) => betterPlaces(engine, rules),
      'CPU time for 200 careless pieces': (rules) => reviewTime(engine, rules),
    };
    return Object.entries(measures).map(([what, measure]): Row => {
      const cells = Object.entries(gamesOf(engine)).map(([name, rules]) => [name, measure(rules)]);
      return { What: what, ...Object.fromEntries(cells) };
    });
  },
};
