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

const GRACE_MS = 600_000;

/** The date in UTC, so that the day changes for everyone at once. */
export function seedAt(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

/** A game that began just before midnight may still be sent in. */
export function isOpen(seed: string, now: number): boolean {
  return seed === seedAt(now) || seed === seedAt(now - GRACE_MS);
}

/** Best first, with each player's best game alone. Of equal scores, the earlier one wins. */
export function withEntry(entries: Entry[], entry: Entry): Entry[] {
  const ranked = [...entries, entry].sort((one, other) => other.score - one.score);
  return ranked.filter(({ name }, rank) => ranked.findIndex((each) => each.name === name) === rank);
}
