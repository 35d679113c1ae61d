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

/** Reaching the goal beats playing on, and playing on beats any other ending. */
function rankOf(outcome: Outcome | null): number {
  if (outcome === 'won') return 2;
  return outcome ? 0 : 1;
}

/** Who wins when a millisecond ends with these outcomes. `null` is a draw. */
export function winnerOf(outcomes: Pair<Outcome | null>): Side | null {
  const [first, second] = mapPair(outcomes, rankOf);
  if (first === second) return null;
  return first > second ? 0 : 1;
}
