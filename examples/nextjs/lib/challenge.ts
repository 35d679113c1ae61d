// The browser and the server both use this file, so they cannot disagree about the game.
import { modernRules, type RuleSet } from '@minofall/engine';

interface Challenge {
  rules: RuleSet;
  seed: string;
  limit: { time: number };
}

/** Most points in two minutes. Everyone gets the same pieces on the same day. */
export function challengeOf(day: string): Challenge {
  return { rules: modernRules(), seed: day, limit: { time: 120_000 } };
}

/** The date in UTC, so that the day changes for everyone at once. */
export function dayAt(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}
