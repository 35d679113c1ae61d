// Reads the fields that every save and replay has: which game it is, and how far it has come.

import { freeze } from '../core/freeze';
import { isRecord } from '../core/options';
import { type GameSettings, resolveSettings } from '../game/settings';
import { ASSISTS, type Assist } from '../game/state';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import type { Data } from './envelope';
import { ensure, refuse } from './errors';
import { compareRules, compareSettings, type Expected } from './expected';
import { readInteger, readList, readNumber, readOneOf } from './fields';
import { findRules } from './rule-lookup';
import { type Totals, USUAL_SETTINGS } from './write-game';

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
  return {
    time: readInteger(data.time, 'time', 0, Infinity),
    status: readOneOf(data.status, 'status', ['playing', 'paused', 'over']),
    score: readNumber(data.score, 'score'),
    lines: readInteger(data.lines, 'lines', 0, Number.MAX_SAFE_INTEGER),
    level: readNumber(data.level, 'level'),
  };
}
