import { verifyReplay } from '@minofall/engine/replay';
import type { TetrisScore } from '@minofall/react';
import { challengeOf, dayAt } from './challenge';

/** A game that began before midnight may be sent in for this long after it. */
const GRACE_MS = 600_000;

/** The fastest players place about 8 pieces a second. */
const MOST_PIECES_PER_SECOND = 12;

type Verdict = { day: string; row: TetrisScore } | { refused: string };

function isText(value: unknown, longest: number): value is string {
  return typeof value === 'string' && value.length <= longest;
}

/** Plays the replay again. Of all else that the browser says, only the name and id are kept. */
export function checkEntry(entry: unknown, now: number): Verdict {
  const { id, name, replay }: Record<string, unknown> = Object(entry);
  if (!id || !isText(id, 100) || !isText(name, 200) || typeof replay !== 'string') {
    return { refused: 'An entry needs an id, a name and a replay.' };
  }

  for (const day of new Set([dayAt(now), dayAt(now - GRACE_MS)])) {
    const game = verifyReplay(replay, { expect: challengeOf(day) });
    if (!game.ok && game.error.code === 'unexpected') continue;
    if (!game.ok) return { refused: 'That replay does not check out.' };
    if (game.status !== 'over') return { refused: 'That game is not over.' };
    if (game.assists.length) return { refused: 'Games with help do not count.' };
    if (game.peakPiecesPerSecond > MOST_PIECES_PER_SECOND) {
      return { refused: 'Nobody plays that fast.' };
    }
    const { score, lines, level } = game;
    return { day, row: { id, name, score, lines, level, date: new Date(now).toISOString() } };
  }
  return { refused: 'That is not today’s challenge. Reload the page to play it.' };
}
