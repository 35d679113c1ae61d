// The browser and the server both use this file, so they cannot disagree about the game.
import { type GameOptions, modernRules } from '@minofall/engine';

export interface Entry {
  name: string;
  score: number;
  replay: string;
}

/** Most points in two minutes. Everyone with the same seed gets the same pieces. */
export function challengeOf(seed: string): GameOptions {
  return { rules: modernRules(), seed, limit: { time: 120_000 } };
}

/** Best first, with each player's best game alone. Of equal scores, the earlier one wins. */
export function withEntry(entries: Entry[], entry: Entry): Entry[] {
  const ranked = [...entries, entry].sort((one, other) => other.score - one.score);
  return ranked.filter(({ name }, rank) => ranked.findIndex((each) => each.name === name) === rank);
}
