import { modernRules } from '@minofall/engine';
import { verifyReplay } from '@minofall/engine/replay';

const contest = { rules: modernRules({ level: 5 }), limit: { time: 120_000 } };

/** The score to enter, or `null`. `seed` is the one that the server gave this player. */
export function checkScore(text: string, seed: string): number | null {
  if (text.length > 200_000) return null;
  const replay = verifyReplay(text, { expect: { ...contest, seed } });
  if (!replay.ok || replay.status !== 'over' || replay.assists.length) return null;
  // Nobody places ten pieces a second, but a top out adds a few in no time.
  const isHumanSpeed = replay.stats.pieces <= 5 + replay.duration / 100;
  return isHumanSpeed ? replay.score : null;
}
