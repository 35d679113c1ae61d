// What becomes of a match against bots when the player will not wait for its end.
import { advanceTogether } from '@minofall/engine';
import type { Match } from '@minofall/engine/match';
import type { Pilot } from '../../runtime/round';

/** The longest that the bots think before the page gets a turn. */
const SLICE_MS = 30;
/** The game time between two looks at the real time. */
const STEP_MS = 100;

/** The bots play on to their limits as fast as they can. A pause takes them back to their pace. */
export function playOut(match: Match, pilots: readonly Pilot[]): void {
  const until = performance.now() + SLICE_MS;
  const isPlaying = (): boolean => match.getState().status === 'playing';
  while (isPlaying() && performance.now() < until) advanceTogether(match, pilots, STEP_MS);
  if (isPlaying()) setTimeout(() => playOut(match, pilots));
}

/** The bots resign from the lowest score up, a millisecond apart so that each has its own place. */
export function resignByScore(match: Match): void {
  const playing = match.games.filter((game) => !game.getState().outcome);
  for (const game of playing.sort((one, other) => one.getState().score - other.getState().score)) {
    match.advance(1);
    game.end();
  }
}
