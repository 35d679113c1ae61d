import type { TetrisTheme } from '@minofall/react';
import type { GameId } from '../games';
import { FLAG, oneOf, readParams, textUpTo } from '../links/params';
import { hrefOf } from '../links/route';
import { type ModeId, withMode } from '../modes';
import { MAX_SEED_LENGTH, THEMES } from '../settings/settings';

/** The parameters of a play page. */
export interface PlayOptions {
  readonly seed: string;
  readonly theme: TetrisTheme;
  /** Skips the start screen. */
  readonly start: boolean;
}

export function readPlayOptions(
  query: URLSearchParams,
  usualTheme: TetrisTheme,
): { options: PlayOptions; notes: string[] } {
  const params = readParams(query);
  const options = {
    seed: params.read('seed', textUpTo(MAX_SEED_LENGTH), ''),
    theme: params.read('theme', oneOf(THEMES), usualTheme),
    start: params.read('start', FLAG, false),
  };
  return { options, notes: params.notes() };
}

/** What a link leaves out has its default. */
export type PlayParams = { readonly [Name in keyof PlayOptions]?: PlayOptions[Name] | undefined };

export function playHref(game: GameId, mode: ModeId, options: PlayParams = {}): string {
  const { seed, theme, start } = options;
  return hrefOf(withMode(`play/${game}`, mode), {
    seed: seed || undefined,
    theme,
    start: start || undefined,
  });
}

/** Each mode and seed has a save of its own, so that no link opens or replaces another game. */
export function saveKey(game: GameId, mode: ModeId, seed: string): string {
  const key = withMode(`minofall.demo.${game}`, mode, '.');
  return seed ? `${key}.seed.${seed}` : key;
}
