import { classicRules, createGame, modernRules, type RuleSet } from '@minofall/engine';
import { createMatch, type Side } from '@minofall/engine/match';
import { pilotAt } from '../../packages/react/src/presets/versus/bots.ts';
import { BOT_LEVELS, type BotLevel } from '../../packages/react/src/presets/versus/levels.ts';
import type { Benchmark, Row } from '../shared/report.ts';
import { mean, percentile } from '../shared/statistics.ts';
import { CAP_MS, playOut } from './matches.ts';

const SEEDS = Array.from({ length: 20 }, (_, index) => `levels/${index}`);
const MINUTE_MS = 60_000;

/** With nobody to send it garbage. */
function playAlone(rules: RuleSet, level: BotLevel, seed: string): { ms: number; attack: number } {
  const game = createGame({ rules, seed, garbage: true, limit: { time: CAP_MS } });
  pilotAt(level, game, 1).advance(CAP_MS);
  return { ms: game.getTime(), attack: game.getStats().attack ?? 0 };
}

function winnerOf(rules: RuleSet, level: BotLevel, other: BotLevel, seed: string): Side | null {
  const match = createMatch({ rules, seed, limit: { time: CAP_MS } });
  return playOut(match, pilotAt(level, match.games[0], 1), pilotAt(other, match.games[1], 1));
}

function measure(name: string, rules: RuleSet, level: BotLevel, index: number): Row {
  const games = SEEDS.map((seed) => playAlone(rules, level, seed));
  const times = games.map(({ ms }) => ms);
  const lasts = percentile(times, 0.5);
  const attack = (mean(games.map((game) => game.attack)) * MINUTE_MS) / mean(times);
  const below = BOT_LEVELS[index - 1];
  const winners = below && SEEDS.map((seed) => winnerOf(rules, level, below, seed));
  const tally = [0, null, 1].map((side) => winners?.filter((winner) => winner === side).length);
  return {
    Rules: name,
    Level: `${index + 1}`,
    'Rows sent a minute': attack.toFixed(1),
    'Median life alone': lasts < CAP_MS ? `${Math.round(lasts / 1000)} s` : 'over 5 min',
    'Won, drawn, lost against the level below': winners ? tally.join(', ') : '',
  };
}

export const versusLevels: Benchmark = {
  name: 'levels',
  title: 'Versus: how the levels of the bot play',
  run: async () =>
    Object.entries({
      Modern: modernRules(),
      'Classic, easy set': classicRules(),
      'Classic, hard set': classicRules({ pieces: 'hard' }),
    }).flatMap(([name, rules]) =>
      BOT_LEVELS.map((level, index) => measure(name, rules, level, index)),
    ),
};
