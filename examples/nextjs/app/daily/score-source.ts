import type { TetrisScoreSource } from '@minofall/react';

/** The statuses with which the route handler refuses an entry for good, as `{ refused: reason }`. */
const REFUSALS = [400, 413, 422];

export function scoresOf(day: string): TetrisScoreSource {
  return {
    id: 'daily',
    async load() {
      const response = await fetch(`/api/scores?day=${day}`);
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      return response.json();
    },
    async save(entry) {
      const response = await fetch('/api/scores', { method: 'POST', body: JSON.stringify(entry) });
      if (REFUSALS.includes(response.status)) return response.json();
      // The game keeps the entry, and sends it again.
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    },
  };
}
