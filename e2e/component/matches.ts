import { modernRules } from '@minofall/engine';
import { createMatch, encodeMatch } from '@minofall/engine/match';

/** A match of idle players, of whom the last has resigned. */
export function recordMatch(players) {
  const match = createMatch({ rules: modernRules(), seed: 1, players, record: true });
  match.games.at(-1).end();
  match.advance(1000);
  match.end();
  return encodeMatch(match);
}
