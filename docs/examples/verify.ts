import { modernRules } from '@minofall/engine';
import { verifyReplay } from '@minofall/engine/replay';

const contest = { rules: modernRules({ level: 5 }), limit: { time: 120_000 } };

/** The score to enter, or `null`. `seed` is the one that the server gave this player. */
export function checkScore(text: string, seed: string): number | null {
  if (text.length > 200_000) return null;
  const replay = verifyReplay(text, { expect: { ...contest, seed } });
  if (!replay.ok || replay.status !== 'over') return null;
  // The fastest players place about 8 pieces a second.
  return replay.peakPiecesPerSecond > 12 ? null : replay.score;
}
