import type { TetrisTheme } from '@minofall/react';
import type { GameId } from '../games';
import { FLAG, oneOf, readParams, textUpTo } from '../links/params';
import { hrefOf } from '../links/route';
import { type ModeId, withMode } from '../modes';
import { type Kind, readKind } from '../scores/table-kind';
import { MAX_SEED_LENGTH, THEMES } from '../settings/settings';

/** The parameters of a play page. */
interface PlayOptions {
  readonly seed: string;
  /** Skips the start screen. */
  readonly start: boolean;
  /** A theme that came with the link is not stored, but the links to other games and modes keep it. */
  readonly linkedTheme: TetrisTheme | undefined;
  /** The kind of game that a link from a table of scores has fixed. */
  readonly kind: Kind | undefined;
  readonly notes: readonly string[];
}

export function linkedThemeOf(query: URLSearchParams): TetrisTheme | undefined {
  return readParams(query).read<TetrisTheme | undefined>('theme', oneOf(THEMES), undefined);
}

/** `shownTheme` is the one that the note on a bad `theme` names. */
export function readPlayOptions(
  game: GameId,
  query: URLSearchParams,
  shownTheme: TetrisTheme,
): PlayOptions {
  const params = readParams(query);
  const seed = params.read('seed', textUpTo(MAX_SEED_LENGTH), '');
  params.read('theme', oneOf(THEMES), shownTheme);
  const start = params.read('start', FLAG, false);
  const kind = readKind(game, query, params);
  return { seed, start, kind, linkedTheme: linkedThemeOf(query), notes: params.notes() };
}

export function playHref(game: GameId, mode: ModeId, theme: TetrisTheme | undefined): string {
  return hrefOf(withMode(`play/${game}`, mode), { theme });
}

/** Each mode, kind and seed has a save of its own, so that no link opens or replaces another game. */
export function saveKey(game: GameId, mode: ModeId, seed: string, kind?: Kind): string {
  const ofMode = withMode(`minofall.demo.${game}`, mode, '.');
  const key = kind ? `${ofMode}.kind.${Object.entries(kind).flat().join('-')}` : ofMode;
  return seed ? `${key}.seed.${seed}` : key;
}
