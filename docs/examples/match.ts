import { modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { createMatch, encodeMatch, verifyMatch } from '@minofall/engine/match';

export function botAgainstNobody(seed: string): string {
  const match = createMatch({ rules: modernRules(), seed, record: true });
  const pilot = createPilot(match.games[1], { piecesPerSecond: 2 });
  while (match.getState().status !== 'over') pilot.advance(100);
  return encodeMatch(match);
}

export function winnerOf(text: string, seed: string): 0 | 1 | null {
  // One side is the bot. For two people, leave `allowAssists` out.
  const result = verifyMatch(text, { expect: { rules: modernRules(), seed }, allowAssists: true });
  if (!result.ok) throw new Error(result.error.message);
  return result.winner;
}
