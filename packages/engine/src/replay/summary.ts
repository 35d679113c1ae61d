import { isRecord, reject } from '../core/options';
import { type Game, type OpenGame, SIMULATION } from '../game/game';
import { type GameOptions, type GameSettings, resolveSettings } from '../game/settings';
import type { Simulation } from '../game/simulation';
import type { GameStatus } from '../game/state';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import { ensure } from './errors';
import { readInteger, readNumber, readOneOf } from './fields';
import { checkDuration } from './limits';
import { findRules } from './rule-lookup';

/** How far a game has come. */
export interface Progress {
  readonly time: number;
  readonly status: GameStatus;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
}

// What a missing field means in format 1, whatever the defaults of `createGame` become.
const USUAL_SETTINGS = {
  board: [],
  queue: [],
  pace: 1,
  repeat: { delay: 167, rate: 33 },
  gravity: true,
};
const SETTING_NAMES = ['board', 'queue', 'pace', 'repeat', 'gravity'] as const;

export function simulationOf(game: Game): Simulation {
  return (game as OpenGame | undefined)?.[SIMULATION] ?? reject('game', game, 'from createGame');
}

/** The fields that saves and replays share: which game it is, and how far it has come. */
export function writeSummary(sim: Simulation): object {
  const { settings, time, status, score, lines, level } = sim;
  const unusual = SETTING_NAMES.filter(
    (name) => JSON.stringify(settings[name]) !== JSON.stringify(USUAL_SETTINGS[name]),
  );
  return {
    rules: settings.rules.id,
    options: settings.rules.options,
    seed: settings.seed,
    ...Object.fromEntries(unusual.map((name) => [name, settings[name]])),
    time,
    status,
    score,
    lines,
    level,
  };
}

export function readSettings(
  data: Record<string, unknown>,
  own: readonly RuleSet[],
  record: boolean,
): GameSettings {
  ensure(typeof data.rules === 'string', 'rules');
  ensure(isRecord(data.options), 'options');
  ensure(data.seed !== undefined, 'seed');
  const stored: Record<string, unknown> = { ...USUAL_SETTINGS, ...data };
  const options = Object.fromEntries(['seed', ...SETTING_NAMES].map((key) => [key, stored[key]]));
  const rules = findRules(data.rules, data.options as RuleOptions, own);
  return resolveSettings({ ...(options as GameOptions), rules, record });
}

export function readProgress(data: Record<string, unknown>): Progress {
  const time = readInteger(data.time, 'time', 0, Infinity);
  checkDuration(time);
  return {
    time,
    status: readOneOf(data.status, 'status', ['playing', 'paused', 'over']),
    score: readNumber(data.score, 'score'),
    lines: readInteger(data.lines, 'lines', 0, Number.MAX_SAFE_INTEGER),
    level: readNumber(data.level, 'level'),
  };
}
