import { act, pieceOf } from '../../game/testing/probes';
import { classicRules, type Game, type GameOptions } from '../../index';
import { createMatch, type Match, type MatchOptions, type MatchState } from '../index';

/** Upright bars, named for their height. Each clears that many rows in the last column. */
const BARS = Object.fromEntries(
  [1, 2, 3, 4, 5, 6].map((height) => [height, ['o', ...Array(height - 1).fill('#')]]),
);

/** Step mode, with 20 rows that lack their last column. */
export const STAGE: GameOptions = {
  rules: classicRules({ pieces: BARS, height: 60 }),
  seed: 1,
  gravity: false,
  record: true,
  board: Array(20).fill('#########.'),
};

/** `bars` is the order of pieces. */
export function stagedMatch(bars: string, options: MatchOptions = {}): Match {
  return createMatch({ ...STAGE, queue: [...bars], ...options });
}

/** The state of a match of two that is over. */
export function resultOfPair(winner: number | null): MatchState {
  return { status: 'over', winner, places: [winner === 1 ? 2 : 1, winner === 0 ? 2 : 1] };
}

/** Drops the bar in the last column. */
export function clear(game: Game): void {
  for (let x = pieceOf(game).x; x < 9; x++) game.dispatch('right');
  game.dispatch('hardDrop');
}

/** Drops the bar where it clears nothing. */
export function waste(game: Game): void {
  act(game, 'left hardDrop');
}

export function topOut(game: Game): void {
  while (game.getState().piece) game.dispatch('hardDrop');
}

/** The column of the hole in each row of garbage, from the top. */
export function holesOf(game: Game): number[] {
  const { board, hiddenRows } = game.getState();
  return [...hiddenRows, ...board]
    .filter((row) => row.some((block) => block && block.id < 0))
    .map((row) => row.indexOf(null));
}
