// The browser's side of the contest.
import type { TetrisScoreSource } from '@minofall/react';

/** For a request that gets no signal from the game. */
const TIMEOUT_MS = 15_000;

async function fetchJson<Answer>(url: string, options: RequestInit): Promise<Answer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}

export const fetchSeed = (): Promise<string> => fetchJson('/api/seeds', { method: 'POST' });

export const scoreSource: TetrisScoreSource = {
  id: 'daily',
  // The server's clock is running, so an entry does not wait for a name.
  askName: false,
  load: (_, { signal }) => fetchJson('/api/scores', { signal }),
  async save(entry, { signal }) {
    const body = JSON.stringify(entry);
    const response = await fetch('/api/scores', { method: 'POST', body, signal });
    return response.status === 422 ? { refused: await response.text() } : response;
  },
};

/** Gives the name as the server has kept it. */
export function sendName(name: string): Promise<string> {
  return fetchJson('/api/name', { method: 'PUT', body: JSON.stringify(name) });
}
