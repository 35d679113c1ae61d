import { GAME_IDS, type GameId, modesOf } from '../games';
import { MODE_IDS, type ModeId, withMode } from '../modes';

const PAGES = [
  'install',
  'playground',
  'lab',
  'replay',
  'daily',
  'learn',
  'puzzle',
  'editor',
  'versus',
  'online',
  'race',
] as const;

type Place =
  | { readonly page: 'home' | 'unknown' | (typeof PAGES)[number] }
  | { readonly page: 'play'; readonly game: GameId; readonly mode: ModeId }
  | { readonly page: 'scores'; readonly mode: ModeId }
  | { readonly page: 'lesson'; readonly id: string };

export type Route = Place & { readonly path: string; readonly query: URLSearchParams };

export type Params = Readonly<Record<string, string | number | boolean | undefined>>;

function placeOf(path: string): Place {
  if (path === '') return { page: 'home' };
  if (path === 'play') return { page: 'play', game: 'classic', mode: 'endless' };
  if (path.startsWith('learn/')) return { page: 'lesson', id: path.slice('learn/'.length) };
  for (const mode of MODE_IDS) {
    if (path === withMode('scores', mode)) return { page: 'scores', mode };
    const game = GAME_IDS.find((id) => path === withMode(`play/${id}`, mode));
    if (game && modesOf(game).includes(mode)) return { page: 'play', game, mode };
  }
  return { page: PAGES.find((page) => page === path) ?? 'unknown' };
}

/** Reads a fragment such as `#/play/modern?seed=7`. Letter case and spare slashes are forgiven. */
export function parseRoute(hash: string): Route {
  const [front = '', ...rest] = hash.replace(/^#/, '').split('?');
  const path = front.toLowerCase().split('/').filter(Boolean).join('/');
  return { ...placeOf(path), path, query: new URLSearchParams(rest.join('?')) };
}

/** The fragment for a page. Parameters that are `undefined` are left out. */
export function hrefOf(path: string, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, `${value}`);
  }
  const text = query.toString();
  return text ? `#/${path}?${text}` : `#/${path}`;
}

/** Storybook is a site of its own, built beside this one. */
export const STORYBOOK_HREF = 'storybook/index.html';
