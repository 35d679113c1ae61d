import type { Outcome } from '../game/state';

/** One of the two players: an index into `games`. */
export type Side = 0 | 1;

/** One thing for each side. */
export type Pair<T> = readonly [T, T];

export const SIDES: Pair<Side> = [0, 1];

export function otherSide(side: Side): Side {
  return side ? 0 : 1;
}

export function mapPair<T, U>(pair: Pair<T>, convert: (item: T, side: Side) => U): Pair<U> {
  return [convert(pair[0], 0), convert(pair[1], 1)];
}

/** How one game stands. Its outcome is `null` while it runs. */
export interface Standing {
  readonly outcome: Outcome | null;
  readonly score: number;
}

export function isAtLimit({ outcome }: Standing): boolean {
  return outcome === 'timeUp' || outcome === 'outOfPieces';
}

/** Whether this game ends the match. One that has only reached a limit waits for the other. */
export function endsMatch(game: Standing): boolean {
  return !!game.outcome && !isAtLimit(game);
}

/** Reaching the goal beats playing on or waiting, which beat any other ending. */
function rankOf(game: Standing): number {
  if (game.outcome === 'won') return 2;
  return endsMatch(game) ? 0 : 1;
}

function higherOf([first, second]: Pair<number>): Side | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** Who wins when a millisecond ends with the games like this. `null` is a draw. */
export function winnerOf(games: Pair<Standing>): Side | null {
  if (games.every(isAtLimit)) return higherOf(mapPair(games, ({ score }) => score));
  return higherOf(mapPair(games, rankOf));
}

/** Version 0.2.0 counted a limit as a top out, and the matches that it stored say so. */
export function earlierWinnerOf(games: Pair<Standing>): Side | null {
  return winnerOf(
    mapPair(
      games,
      (game): Standing => (isAtLimit(game) ? { score: 0, outcome: 'blockOut' } : game),
    ),
  );
}
