// The fields that every save and replay has: which game it is, and how far it has come.

import { freeze } from '../core/freeze';
import { isRecord } from '../core/options';
import { MAX_GAME_MS } from '../game/constants';
import { type GameSettings, resolveSettings } from '../game/settings';
import type { Simulation } from '../game/simulation';
import { ASSISTS, type Assist } from '../game/state';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import type { Data } from './envelope';
import { ensure, refuse } from './errors';
import { compareRules, compareSettings, type Expected } from './expected';
import { readInteger, readList, readNumber, readOneOf } from './fields';
import { findRules } from './rule-lookup';

/** How far a game has come. */
export type Totals = Readonly<Pick<Simulation, 'time' | 'status' | 'score' | 'lines' | 'level'>>;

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

export function totalsOf({ time, status, score, lines, level }: Simulation): Totals {
  return { time, status, score, lines, level };
}

export function writeSummary(sim: Simulation): object {
  const { settings, assists } = sim;
  const { rules, seed } = settings;
  return {
    rules: rules.id,
    options: rules.options,
    seed,
    ...unusualSettings(settings),
    ...totalsOf(sim),
    // This changes nothing in the game, so format 1 can hold it: a released reader skips it.
    ...(assists.length > 0 && { assists }),
  };
}

/** What the reader of a text brings to it. */
export interface ReadContext {
  /** The reader's own rule sets. */
  readonly own: readonly RuleSet[];
  readonly expected?: Expected | undefined;
  readonly refusesAssists?: boolean;
}

/** Reads the rules, the seed and the settings in `names`. */
export function readSettings(
  data: Data,
  names: readonly string[],
  { own, expected }: ReadContext,
  record: boolean,
): GameSettings {
  ensure(typeof data.rules === 'string', 'rules');
  ensure(isRecord(data.options), 'options');
  ensure(data.seed !== undefined, 'seed');
  const ruleOptions = data.options as RuleOptions;
  if (expected) compareRules(data.rules, ruleOptions, expected.rules);
  const rules = expected?.rules ?? findRules(data.rules, ruleOptions, own);
  const stored = { ...USUAL_SETTINGS, ...data };
  const options = Object.fromEntries(['seed', ...names].map((name) => [name, stored[name]]));
  const settings = resolveSettings({ ...options, rules, record });
  if (expected) compareSettings(settings, expected);
  return settings;
}

export function readAssists({ assists = [] }: Data, { undo }: GameSettings): readonly Assist[] {
  const listed = readList(assists, 'assists', 0, Infinity);
  if (listed.some((kind) => typeof kind === 'string' && !ASSISTS.includes(kind as Assist))) {
    refuse('newerVersion', 'The game had a kind of help that needs a newer Minofall.');
  }
  const known = ASSISTS.filter((kind) => listed.includes(kind) && (undo || kind !== 'undo'));
  ensure(known.length === listed.length, 'assists');
  return freeze(known);
}

export function readTotals(data: Data): Totals {
  const time = readInteger(data.time, 'time', 0, Infinity);
  if (time > MAX_GAME_MS) refuse('tooLong', 'The game is over the limit of 30 days.');
  return {
    time,
    status: readOneOf(data.status, 'status', ['playing', 'paused', 'over']),
    score: readNumber(data.score, 'score'),
    lines: readInteger(data.lines, 'lines', 0, Number.MAX_SAFE_INTEGER),
    level: readNumber(data.level, 'level'),
  };
}
