// This runs on your server: the engine needs no DOM.
import { verifyReplay } from '@minofall/engine/replay';
import { challengeOf, type Entry } from './challenge';

/** Characters. Two minutes of frantic play take a third of this. */
const LONGEST_REPLAY = 30_000;

/** The fastest players stay below 8 pieces a second. A top out adds a few in no time. */
const MOST_PIECES_PER_SECOND = 10;
const SPARE_PIECES = 5;

/**
 * Plays the replay again, and takes the score from that. Throws if it does not count. `name` and
 * `seed` come from your session and your clock, and never from the request.
 */
export function checkEntry(name: string, replay: unknown, seed: string): Entry {
  if (typeof replay !== 'string' || replay.length > LONGEST_REPLAY) {
    throw new Error(`A replay is a text of at most ${LONGEST_REPLAY} characters.`);
  }
  const checked = verifyReplay(replay, { expect: challengeOf(seed) });
  if (!checked.ok) throw new Error(checked.error.message);
  if (checked.status !== 'over') throw new Error('That game is not over.');
  if (checked.assists.length) throw new Error('Games with the bot or a hint do not count.');
  const mostPieces = SPARE_PIECES + (checked.duration / 1000) * MOST_PIECES_PER_SECOND;
  if (checked.stats.pieces > mostPieces) throw new Error('Nobody plays that fast.');
  return { name, score: checked.score, replay };
}
