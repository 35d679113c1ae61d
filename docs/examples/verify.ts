import { isDeepStrictEqual } from 'node:util';
import { modernRules } from '@minofall/engine';
import { verifyReplay } from '@minofall/engine/replay';

const rules = modernRules({ level: 5 });

/** The score to enter, or `null`. `seed` is the one that the server gave this player. */
export function checkScore(text: string, seed: string): number | null {
  if (text.length > 200_000) return null; // about four hours of play
  const replay = verifyReplay(text);
  if (!replay.ok) return null;
  const asked = { rules: rules.id, options: rules.options, seed, status: 'over' };
  const noHelp = { board: [], queue: [], pace: 1, gravity: true };
  return isDeepStrictEqual(replay, { ...replay, ...asked, ...noHelp }) ? replay.score : null;
}
