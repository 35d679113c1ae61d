// A server of high scores that lives in the page.
import type { TetrisScore, TetrisScoreEntry, TetrisStorage } from '@minofall/react';
import type { ArgTypes } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { memoryStorage, SAMPLE_SCORES } from './storage';

export type ServerState = 'fast' | 'slow' | 'down' | 'refusing';

export const serverArgType: ArgTypes[string] = {
  description: 'How the mock server answers.',
  options: ['fast', 'slow', 'down', 'refusing'],
  control: 'inline-radio',
};

const SLOW_MS = 1500;

interface MockServerProps {
  readonly state: ServerState;
  children(props: { request: typeof fetch; storage: TetrisStorage }): ReactNode;
}

/** Gives its child a `fetch` that reaches the server, and a storage that leaves no trace. */
export function MockServer({ state, children }: MockServerProps): ReactNode {
  const [entries] = useState(() => new Map<string, TetrisScoreEntry>());
  const [storage] = useState(memoryStorage);

  async function request(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    if (state === 'slow') await new Promise((resolve) => setTimeout(resolve, SLOW_MS));
    init?.signal?.throwIfAborted();
    if (state === 'down') return new Response(null, { status: 503 });
    if (init?.method === 'POST') {
      if (state === 'refusing') return new Response('This contest has closed.', { status: 422 });
      const entry: TetrisScoreEntry = JSON.parse(`${init.body}`);
      // An entry can come twice, and have its name at only one of them.
      entries.set(entry.id, { ...entry, name: entry.name || entries.get(entry.id)?.name || '' });
      return new Response(null, { status: 204 });
    }
    const table = new URL(`${url}`, location.href).searchParams.get('table');
    const sent = [...entries.values()].filter((entry) => entry.table === table);
    const rows: TetrisScore[] = [...SAMPLE_SCORES, ...sent];
    return Response.json(rows.sort((one, other) => other.score - one.score).slice(0, 10));
  }

  return children({ request, storage });
}
