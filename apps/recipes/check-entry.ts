// This runs on your server: the engine needs no DOM.
import { verifyReplay } from '@minofall/engine/replay';
import { challengeOf, type Entry, isOpen } from './challenge';

/** Characters: enough for 60 key presses and releases in each second of the game. */
const LONGEST_REPLAY = 30_000;

/** The fastest players place about 8 pieces a second. */
const MOST_PIECES_PER_SECOND = 12;

/**
 * Plays the replay again, and takes the score from that. Gives the entry for that day's list, or
 * the reason why it does not count. `name` comes from your session, and never from the request.
 */
export function checkEntry(
  name: string,
  replay: unknown,
  seed: string,
  now = Date.now(),
): Entry | string {
  if (!isOpen(seed, now)) return 'That challenge is closed. Reload the page for today’s.';
  if (typeof replay !== 'string' || replay.length > LONGEST_REPLAY) {
    return `A replay is a text of at most ${LONGEST_REPLAY} characters.`;
  }
  const checked = verifyReplay(replay, { expect: challengeOf(seed) });
  if (!checked.ok) return checked.error.message;
  if (checked.status !== 'over') return 'That game is not over.';
  if (checked.assists.length) return 'Games with the bot or a hint do not count.';
  if (checked.peakPiecesPerSecond > MOST_PIECES_PER_SECOND) return 'Nobody plays that fast.';
  return { name, score: checked.score, replay };
}
