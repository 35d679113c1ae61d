// Usage: npm run bench:strength [-- name ...]
import { classicRules, type RuleSet } from '@minofall/engine';
import { type Bot, createBot } from '@minofall/engine/bot';
import { chooseNamed } from '../shared/command-line.ts';
import { formatCount, formatTable, type Row } from '../shared/report.ts';
import { interval, mean } from '../shared/statistics.ts';
import { playGame } from './play.ts';
import { researchRules } from './research.ts';

interface Trial {
  readonly rules: RuleSet;
  readonly bot: Bot;
  readonly games: number;
  /** A game that reaches this many rows stops there, and counts as that many. */
  readonly cap: number;
}

const hard = classicRules({ pieces: 'hard' });
const research = researchRules();

const TRIALS: Readonly<Record<string, Trial>> = {
  hard: { rules: hard, bot: createBot(), games: 30, cap: 20_000 },
  'hard-fast': { rules: hard, bot: createBot({ strength: 'fast' }), games: 100, cap: Infinity },
  easy: { rules: classicRules(), bot: createBot(), games: 30, cap: 20_000 },
  research: { rules: research, bot: createBot({ strength: 'strongest' }), games: 30, cap: 50_000 },
  // With seven pieces, the fast bot is the DT-10 player.
  dt10: { rules: research, bot: createBot({ strength: 'fast' }), games: 200, cap: Infinity },
};

function runTrial([name, { rules, bot, games, cap }]: [string, Trial]): Row {
  const results = Array.from({ length: games }, (_, index) => {
    // The tuner's seeds all start with "tune/".
    const rows = playGame(rules, bot, `strength/${index + 1}`, cap);
    console.log(`${name} ${index + 1}/${games}  ${rows} rows`);
    return rows;
  });
  return {
    Name: name,
    Games: String(games),
    Cap: cap === Infinity ? 'none' : formatCount(cap),
    Lost: String(results.filter((rows) => rows < cap).length),
    'Mean rows': formatCount(mean(results)),
    '95% interval': interval(results).map(formatCount).join(' to '),
  };
}

console.log(`\n${formatTable(chooseNamed(TRIALS).map(runTrial))}`);
