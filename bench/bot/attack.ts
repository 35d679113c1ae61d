// Usage: npm run bench:attack [-- [--tbp path [--think ms]] name ...]
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { RuleSet } from '@minofall/engine';
import type { AsyncBot, BotOptions } from '@minofall/engine/bot';
import { chooseNamed } from '../shared/command-line.ts';
import { loadEngine } from '../shared/engine.ts';
import { formatTable, type Row } from '../shared/report.ts';
import { interval, mean, percentile } from '../shared/statistics.ts';
import { playMatches } from './matches.ts';

const GAMES = 30;
const PIECES = 500;

const engine = await loadEngine('attack');
const modern = engine.modernRules();
const easy = engine.classicRules();
const hard = engine.classicRules({ pieces: 'hard' });

/** Games with no garbage and no time passing. The tuner's seeds all start with "tune/". */
async function measure(rules: RuleSet, bot: AsyncBot): Promise<Row> {
  const isModern = rules === modern;
  const gains: number[] = [];
  const times: number[] = [];
  let lost = 0;
  for (let index = 1; index <= GAMES; index++) {
    const seed = `attack/${index}`;
    const game = engine.createGame({ rules, seed, garbage: true });
    while (game.getState().status === 'playing' && game.getStats().pieces < PIECES) {
      const start = performance.now();
      const { actions } = await bot.plan(game);
      times.push(performance.now() - start);
      for (const action of actions) game.dispatch(action);
    }
    const { status, score, lines } = game.getState();
    const { attack = 0, pieces } = game.getStats();
    if (status === 'over') lost++;
    gains.push(isModern ? attack / pieces : score / Math.max(1, lines));
  }
  const format = (value: number): string => value.toFixed(isModern ? 3 : 2);
  return {
    Result: `${format(mean(gains))} ${isModern ? 'rows sent a piece' : 'points a row'}`,
    '95% interval': interval(gains).map(format).join(' to '),
    Lost: `${lost} of ${GAMES}`,
    'Mean ms': mean(times).toFixed(2),
    '99th percentile': percentile(times, 0.99).toFixed(2),
  };
}

/** Its times are those of waiting for the program, so they are about `thinkTime`. */
async function measureProgram(path: string, thinkTime: number): Promise<Row> {
  const program = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const bot = engine.createTbpBot(program, { thinkTime });
  try {
    return await measure(modern, bot);
  } finally {
    bot.close();
  }
}

const trial = (rules: RuleSet, options: BotOptions) => () =>
  measure(rules, engine.createBot({ style: 'attack', ...options }));

const TRIALS = {
  'modern-survive': trial(modern, { style: 'survive' }),
  'modern-fast': trial(modern, { strength: 'fast' }),
  modern: trial(modern, {}),
  'modern-strongest': trial(modern, { strength: 'strongest' }),
  'easy-survive': trial(easy, { style: 'survive' }),
  easy: trial(easy, {}),
  'hard-survive': trial(hard, { style: 'survive' }),
  hard: trial(hard, {}),
  matches: async () => playMatches(),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tbp: { type: 'string' }, think: { type: 'string', default: '6' } },
});
const chosen = chooseNamed(TRIALS, values.tbp && !positionals.length ? ['modern'] : positionals);
const { tbp } = values;
if (tbp) chosen.unshift([basename(tbp), () => measureProgram(tbp, Number(values.think))]);

const rows: Row[] = [];
for (const [name, run] of chosen) {
  console.log(`Playing ${name}…`);
  rows.push({ Name: name, ...(await run().catch(({ message }: Error) => failure(message))) });
}
console.log(`\n${formatTable(rows)}`);

function failure(message: string): Row {
  process.exitCode = 1;
  return { Result: message };
}
