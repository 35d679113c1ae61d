import type { TetrisMode, TetrisTheme } from '@minofall/react';
import { GAME_IDS, GAMES, type GameId, matchModesOf, modesOf, rulesToPlay } from '../games';
import {
  FLAG,
  integerFrom,
  numberFrom,
  oneOf,
  type ParamType,
  readParams,
  textUpTo,
} from '../links/params';
import type { Params } from '../links/route';
import type { ModeId } from '../modes';

export const THEMES = ['system', 'light', 'dark', 'terminal'] as const;
export const PIECE_SETS = ['easy', 'hard'] as const;
export const PLAYERS = ['auto', 'manual'] as const;
export const OPPONENTS = ['none', 'bot', 'human'] as const;
export const BOT_STYLES = ['survive', 'attack'] as const;
export const LANGUAGE_TAGS = ['en', 'pl', 'de', 'es', 'fr', 'pt-BR', 'ja'] as const;
export const PACES = { min: 0.25, max: 4 };
export const BOT_LEVELS = { min: 1, max: 5 };
export const WINS = { min: 1, max: 9 };
export const MAX_SEED_LENGTH = 100;

/** What the playground can change. Each name is also a parameter of its links. */
export interface Settings {
  readonly rules: GameId;
  readonly pieces: (typeof PIECE_SETS)[number];
  readonly speed: number;
  readonly risingSpeed: boolean;
  readonly ghost: boolean;
  readonly hold: boolean;
  readonly halfTurn: boolean;
  readonly level: number;
  readonly pace: number;
  /** Empty for a new deal each game. */
  readonly seed: string;
  readonly mode: TetrisMode;
  readonly botStyle: (typeof BOT_STYLES)[number];
  readonly theme: TetrisTheme;
  readonly language: (typeof LANGUAGE_TAGS)[number];
  readonly patterns: boolean;
  readonly effects: boolean;
  readonly goal: ModeId;
  readonly opponent: (typeof OPPONENTS)[number];
  readonly botLevel: number;
  readonly wins: number;
  readonly gravity: boolean;
  readonly undo: boolean;
  readonly hint: boolean;
  readonly coach: boolean;
  readonly menu: boolean;
}

export type SettingName = keyof Settings;

const RULE_OPTIONS: readonly SettingName[] = [
  'pieces',
  'speed',
  'risingSpeed',
  'ghost',
  'hold',
  'halfTurn',
  'level',
];

const SOLO_OPTIONS: readonly SettingName[] = ['mode', 'botStyle', 'undo', 'hint'];

/** They need pieces that fall by themselves. */
const GRAVITY_OPTIONS: readonly SettingName[] = ['gravity', 'pace', 'opponent'];

export function defaultSettings(rules: GameId): Settings {
  return {
    rules,
    pieces: 'easy',
    speed: 1,
    risingSpeed: false,
    ghost: false,
    hold: false,
    halfTurn: false,
    level: GAMES[rules].rules.startLevel,
    pace: 1,
    seed: '',
    mode: 'auto',
    botStyle: 'survive',
    theme: 'system',
    language: 'en',
    patterns: false,
    effects: true,
    goal: 'endless',
    opponent: 'none',
    botLevel: 2,
    wins: 2,
    gravity: true,
    undo: false,
    hint: false,
    coach: true,
    menu: true,
  };
}

/** A game lacks the options of other rule sets, and one with no gravity lacks those that need it. */
export function gameHasSetting(game: GameId, name: SettingName): boolean {
  const { options, gravity = true } = rulesToPlay(game);
  if (GRAVITY_OPTIONS.includes(name)) return gravity;
  return !RULE_OPTIONS.includes(name) || name in options;
}

/** The goals on offer. The first is the default. */
export function goalsOf({
  rules,
  opponent,
}: Pick<Settings, 'rules' | 'opponent'>): readonly ModeId[] {
  return opponent === 'none' ? modesOf(rules) : matchModesOf(rules);
}

/** A setting has no effect if the game lacks it, or if it is for another kind of opponent. */
export function hasEffect(
  { rules, opponent }: Pick<Settings, 'rules' | 'opponent'>,
  name: SettingName,
): boolean {
  const isMatch = opponent !== 'none' && gameHasSetting(rules, 'opponent');
  if (name === 'botLevel') return isMatch && opponent === 'bot';
  if (name === 'wins') return isMatch;
  return gameHasSetting(rules, name) && (opponent === 'none' || !SOLO_OPTIONS.includes(name));
}

/** Whether there is one board, and the bot plays it. */
export function isWatchingBot({ mode, opponent }: Settings): boolean {
  return mode === 'auto' && opponent === 'none';
}

/** The settings that belong to one game, and mean something else or nothing in another. */
export function ruleOptionsOf(settings: Settings): Partial<Settings> {
  return Object.fromEntries(RULE_OPTIONS.map((name) => [name, settings[name]]));
}

/** The range of a game's starting level or speed. */
export function levelsOf(game: GameId): { min: number; max: number } {
  const { choices, levelName, startLevel } = GAMES[game].rules;
  const levels = (choices[levelName] ?? [startLevel]).map(Number);
  return { min: Math.min(...levels), max: Math.max(...levels) };
}

/** A seed that is written as a number is that number, as it would be in code. */
export function seedOf(text: string): number | string | undefined {
  const number = Number(text);
  return Number.isFinite(number) && `${number}` === text ? number : text || undefined;
}

/** Never throws: a bad value gives the default and a note. */
export function readSettings(query: URLSearchParams): { settings: Settings; notes: string[] } {
  const params = readParams(query);
  const rules = params.read('rules', oneOf(GAME_IDS), 'classic');
  const opponent = gameHasSetting(rules, 'opponent')
    ? params.read('opponent', oneOf(OPPONENTS), 'none')
    : 'none';
  const goals = goalsOf({ rules, opponent });
  const defaults = { ...defaultSettings(rules), goal: goals[0] ?? 'endless' };
  const { min, max } = levelsOf(rules);
  const read = <Name extends SettingName>(name: Name, type: ParamType<Settings[Name]>) =>
    hasEffect({ rules, opponent }, name) ? params.read(name, type, defaults[name]) : defaults[name];
  const settings: Settings = {
    rules,
    pieces: read('pieces', oneOf(PIECE_SETS)),
    speed: read('speed', integerFrom(min, max)),
    risingSpeed: read('risingSpeed', FLAG),
    ghost: read('ghost', FLAG),
    hold: read('hold', FLAG),
    halfTurn: read('halfTurn', FLAG),
    level: read('level', integerFrom(min, max)),
    pace: read('pace', numberFrom(PACES.min, PACES.max)),
    seed: read('seed', textUpTo(MAX_SEED_LENGTH)),
    mode: read('mode', oneOf(PLAYERS)),
    botStyle: read('botStyle', oneOf(BOT_STYLES)),
    theme: read('theme', oneOf(THEMES)),
    language: read('language', oneOf(LANGUAGE_TAGS)),
    patterns: read('patterns', FLAG),
    effects: read('effects', FLAG),
    goal: read('goal', oneOf(goals)),
    opponent,
    botLevel: read('botLevel', integerFrom(BOT_LEVELS.min, BOT_LEVELS.max)),
    wins: read('wins', integerFrom(WINS.min, WINS.max)),
    gravity: read('gravity', FLAG),
    undo: read('undo', FLAG),
    hint: read('hint', FLAG),
    coach: read('coach', FLAG),
    menu: read('menu', FLAG),
  };
  return { settings, notes: params.notes() };
}

/** The settings that apply to their game and differ from its defaults. */
export function changedSettings(settings: Settings): Partial<Settings> {
  // A link with no `rules` means the classic game, so any other game counts as a change.
  const defaults = { ...defaultSettings(settings.rules), rules: 'classic' };
  // A goal may be left over from another game or opponent.
  const applies = (name: SettingName): boolean =>
    name === 'goal' ? goalsOf(settings).includes(settings.goal) : hasEffect(settings, name);
  const isChanged = (name: SettingName): boolean =>
    applies(name) && settings[name] !== defaults[name];
  return Object.fromEntries(
    Object.entries(settings).filter(([name]) => isChanged(name as SettingName)),
  );
}

/** The parameters that tell one table of high scores from another. */
export function tableParams(settings: Settings): Params {
  const { pieces, risingSpeed, ghost, hold, halfTurn, pace, gravity, goal } =
    changedSettings(settings);
  return { rules: settings.rules, pieces, risingSpeed, ghost, hold, halfTurn, pace, gravity, goal };
}
