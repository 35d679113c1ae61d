// One theme covers the page and its games. The script in index.html makes the same choice
// before the first paint.
import type { TetrisTheme } from '@minofall/react';
import { GAME_IDS, GAMES } from '../games';
import { setParam, useRoute } from '../links/navigation';
import { oneOf, readParams } from '../links/params';
import type { Route } from '../links/route';
import { linkedThemeOf } from '../play/play-options';
import { THEMES } from '../settings/settings';
import { createPreference } from './preference';

const [useChosenTheme, storeTheme] = createPreference<TetrisTheme>('theme', (theme) =>
  THEMES.includes(theme),
);

export { useChosenTheme };

/** `undefined` gives each game its own theme again. */
export function chooseTheme(theme: TetrisTheme | undefined): void {
  storeTheme(theme);
  setParam('theme', undefined);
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
