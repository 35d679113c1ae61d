// Who wins a match, and in what order the others finish.
import type { Outcome } from '../game/state';

/** One player of two. In a larger match, a player is any index into `games`. */
export type Side = 0 | 1;

/** One thing for each player. There are two at least. */
export type PerPlayer<T> = readonly [T, T, ...T[]];

export function perPlayer<T>(players: number, make: (side: number) => T): PerPlayer<T> {
  return Array.from({ length: players }, (_, side) => make(side)) as [T, T, ...T[]];
}

export function mapPlayers<T, U>(
  items: PerPlayer<T>,
  convert: (item: T, side: number) => U,
): PerPlayer<U> {
  return items.map(convert) as [U, U, ...U[]];
}

/** How one game stands. */
export interface Standing {
  /** `'ended'` is a resignation. A game that runs, or ran until the match ended, has `null`. */
  readonly outcome: Outcome | null;
  readonly score: number;
  /** The millisecond of the match in which it got its outcome. */
  readonly endedAt: number;
}

export const PLAYING: Standing = { outcome: null, score: 0, endedAt: Infinity };

export function isAtLimit({ outcome }: Pick<Standing, 'outcome'>): boolean {
  return outcome === 'timeUp' || outcome === 'outOfPieces';
}

/** Whether it has topped out or resigned. One that has only reached a limit is still in. */
export function isOut(game: Pick<Standing, 'outcome'>): boolean {
  return !!game.outcome && game.outcome !== 'won' && !isAtLimit(game);
}

/** Whether the match ends with this millisecond. */
export function isDecided(games: readonly Standing[]): boolean {
  const stillIn = games.filter((game) => !isOut(game));
  return stillIn.length < 2 || stillIn.some(({ outcome }) => outcome === 'won');
}

/** Reaching the goal beats playing on or waiting, which beat being out. */
function rankOf(game: Standing): number {
  if (game.outcome === 'won') return 2;
  return isOut(game) ? 0 : 1;
}

/** The places if the match ends with the games like this: one more than how many did better. */
export function finalPlaces(games: PerPlayer<Standing>): PerPlayer<number> {
  const isByScore = games.every((game) => isOut(game) || isAtLimit(game));
  function leadOf(a: Standing, b: Standing): number {
    if (rankOf(a) !== rankOf(b)) return rankOf(a) - rankOf(b);
    if (!isOut(a)) return isByScore ? a.score - b.score : 0;
    return a.endedAt - b.endedAt || +(b.outcome === 'ended') - +(a.outcome === 'ended');
  }
  return mapPlayers(games, (game) => 1 + games.filter((other) => leadOf(other, game) > 0).length);
}

/** The places in a match that goes on. Who went out in the millisecond `now` may yet share one. */
export function placesSoFar(games: PerPlayer<Standing>, now: number): PerPlayer<number | null> {
  const places = finalPlaces(games);
  return mapPlayers(games, (game, side) =>
    isOut(game) && game.endedAt < now ? (places[side] as number) : null,
  );
}

/** The one player in first place, if there is just one. */
export function winnerOf(places: readonly (number | null)[]): number | null {
  const first = places.indexOf(1);
  return first >= 0 && first === places.lastIndexOf(1) ? first : null;
}
