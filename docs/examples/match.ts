import { modernRules } from '@minofall/engine';
import { verifyMatch } from '@minofall/engine/match';

export function winnerOf(text: string, seed: string): 0 | 1 | null {
  // One side is the bot. For two people, leave `allowAssists` out.
  const result = verifyMatch(text, { expect: { rules: modernRules(), seed }, allowAssists: true });
  if (!result.ok) throw new Error(result.error.message);
  return result.winner;
}
