// The fields that every save and replay has: which game it is, and how far it has come.
import { isRecord } from '../core/options';
import { type GameSettings, resolveSettings } from '../game/settings';
import type { Simulation } from '../game/simulation';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import type { Data } from './envelope';
import { ensure, refuse } from './errors';
import { readInteger, readNumber, readOneOf } from './fields';
import { findRules } from './rule-lookup';

/** How far a game has come. */
export type Totals = Readonly<Pick<Simulation, 'time' | 'status' | 'score' | 'lines' | 'level'>>;

const MAX_DAYS = 30;
const MS_PER_DAY = 86_400_000;

/** What a missing field means, whatever the defaults of `createGame` become. */
const USUAL_SETTINGS: Data = {
  board: [],
  queue: [],
  pace: 1,
  repeat: { delay: 167, rate: 33 },
  gravity: true,
};

/** The settings that a text has to spell out, besides the rules and the seed. */
export function unusualSettings({ rules, seed, record, ...others }: GameSettings): Data {
  const unusual = Object.entries(others).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(USUAL_SETTINGS[name]),
  );
  return Object.fromEntries(unusual);
}

export function writeSummary({ settings, time, status, score, lines, level }: Simulation): object {
  const { rules, seed } = settings;
  const totals: Totals = { time, status, score, lines, level };
  return { rules: rules.id, options: rules.options, seed, ...unusualSettings(settings), ...totals };
}

/** Reads the rules, the seed and the settings in `names`. */
export function readSettings(
  data: Data,
  names: readonly string[],
  own: readonly RuleSet[],
  record: boolean,
): GameSettings {
  ensure(typeof data.rules === 'string', 'rules');
  ensure(isRecord(data.options), 'options');
  ensure(data.seed !== undefined, 'seed');
  const stored = { ...USUAL_SETTINGS, ...data };
  const options = Object.fromEntries(['seed', ...names].map((name) => [name, stored[name]]));
  const rules = findRules(data.rules, data.options as RuleOptions, own);
  return resolveSettings({ ...options, rules, record });
}

export function readTotals(data: Data): Totals {
  const time = readInteger(data.time, 'time', 0, Infinity);
  if (time > MAX_DAYS * MS_PER_DAY) {
    refuse('tooLong', `The game is over the limit of ${MAX_DAYS} days.`);
  }
  return {
    time,
    status: readOneOf(data.status, 'status', ['playing', 'paused', 'over']),
    score: readNumber(data.score, 'score'),
    lines: readInteger(data.lines, 'lines', 0, Number.MAX_SAFE_INTEGER),
    level: readNumber(data.level, 'level'),
  };
}
