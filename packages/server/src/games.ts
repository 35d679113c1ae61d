import {
  classicRules,
  consoleRules,
  type GameOptions,
  modernRules,
  quatrisRules,
} from '@minofall/engine';
import { type GameOffer, isRecord, reject, resolveSettings } from '@minofall/engine/internal';

/** A game that a server offers: the options of `createMatch`, without `players`. */
export interface ServerGame extends GameOptions {
  /** What players read in the menu. */
  readonly title?: string | undefined;
}

export interface OfferedGame {
  readonly offer: GameOffer;
  readonly options: GameOptions;
}

/** By name, in the host's order. There is one at least. */
export type Games = ReadonlyMap<string, OfferedGame>;

function builtInGames(): Record<string, ServerGame> {
  return {
    modern: { rules: modernRules() },
    classic: { rules: classicRules() },
    hard: { rules: classicRules({ pieces: 'hard' }) },
    console: { rules: consoleRules() },
    quatris: { rules: quatrisRules() },
  };
}

function resolveGame(name: string, game: ServerGame): OfferedGame {
  const owner = `games.${name}`;
  if (!isRecord(game as unknown)) reject(owner, game, 'an object');
  const { title, ...options } = game;
  if (title !== undefined && typeof title !== 'string') reject(`${owner}.title`, title, 'a string');
  try {
    const resolved = resolveSettings({ ...options, garbage: true }, 'the options of a game');
    const { rules, board, pace, gravity, goal, limit } = resolved;
    const settings = { board, pace, gravity, ...(goal && { goal }), ...(limit && { limit }) };
    const offer = { name, rules: rules.id, ruleOptions: rules.options, settings };
    return { offer: { ...offer, ...(title && { title }) }, options };
  } catch (cause) {
    throw new RangeError(`${(cause as Error).message} That is in ${owner}.`, { cause });
  }
}

export function resolveGames(games = builtInGames()): Games {
  if (!isRecord(games) || !Object.keys(games).length) {
    reject('games', games, 'an object with one game or more, by name');
  }
  return new Map(Object.entries(games).map(([name, game]) => [name, resolveGame(name, game)]));
}
