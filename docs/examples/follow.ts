import type { Game, LogEntry } from '@minofall/engine';
import type { Follower } from '@minofall/engine/replay';

/** Call this before the game's first move. Each call of the result gives the next message. */
export function broadcast(game: Game): () => string {
  const entries: LogEntry[] = [];
  game.onInput((entry) => entries.push(entry));
  return () => JSON.stringify({ time: game.getTime(), entries: entries.splice(0) });
}

/** `mirror` comes from `followGame`, with the game's options and seed. */
export function receive(mirror: Follower, message: string): void {
  const { entries, time } = JSON.parse(message);
  const result = mirror.feed(entries, time);
  if (!result.ok) throw new Error(result.error.message);
}
