// One theme covers the page and its games. The script in index.html makes the same choice
// before the first paint.
import type { TetrisTheme } from '@minofall/react';
import { useSyncExternalStore } from 'react';
import { GAME_IDS, GAMES } from '../games';
import { dropParam, useRoute } from '../links/navigation';
import { oneOf, readParams } from '../links/params';
import type { Route } from '../links/route';
import { linkedThemeOf } from '../play/play-options';
import { THEMES } from '../settings/settings';

/** Holds `{ "version": 1, "theme": name }`. */
const KEY = 'minofall.demo.theme';

function storedTheme(): TetrisTheme | undefined {
  try {
    const { version, theme } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return version === 1 && THEMES.includes(theme) ? theme : undefined;
  } catch {
    return undefined;
  }
}

const listeners = new Set<() => void>();
let chosen = storedTheme();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `undefined` gives each game its own theme again. */
export function chooseTheme(theme: TetrisTheme | undefined): void {
  chosen = theme;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, theme }));
  } catch {
    // The choice still lasts until the page closes.
  }
  dropParam('theme');
  for (const listener of listeners) listener();
}

export function useChosenTheme(): TetrisTheme | undefined {
  return useSyncExternalStore(subscribe, () => chosen);
}

function ownThemeOf(route: Route): TetrisTheme {
  if (route.page === 'play') return GAMES[route.game].theme;
  if (route.page !== 'versus') return 'system';
  return GAMES[readParams(route.query).read('game', oneOf(GAME_IDS), 'modern')].theme;
}

/** The theme of this page, for every game on it: the link's, the player's or the game's own. */
export function useTheme(): TetrisTheme {
  const route = useRoute();
  const usual = useChosenTheme() ?? ownThemeOf(route);
  const takesTheme = route.page === 'play' || route.page === 'playground';
  return (takesTheme && linkedThemeOf(route.query)) || usual;
}
