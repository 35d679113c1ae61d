import type { TetrisScoreSource } from '@minofall/react';

/** The statuses with which the route handler refuses an entry for good, as `{ refused: reason }`. */
const REFUSALS = [400, 413, 422];

/** A request that hangs would leave the player waiting, with no way to try again. */
function ask(url: string, options?: RequestInit): Promise<Response> {
  return fetch(url, { ...options, signal: AbortSignal.timeout(10_000) });
}

export function scoresOf(day: string): TetrisScoreSource {
  return {
    id: 'daily',
    async load() {
      const response = await ask(`/api/scores?day=${day}`);
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      return response.json();
    },
    async save(entry) {
      const response = await ask('/api/scores', { method: 'POST', body: JSON.stringify(entry) });
      if (REFUSALS.includes(response.status)) return response.json();
      // The game keeps the entry, and sends it again.
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    },
  };
}
