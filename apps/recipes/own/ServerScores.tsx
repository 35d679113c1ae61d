import { Tetris, type TetrisProps, type TetrisScoreSource } from '@minofall/react';
import type { ReactNode } from 'react';

/** Your server answers 422 to an entry that it will never take, with the reason as text. */
const isRefusal = ({ status }: Response): boolean => status === 422;

function scoresAt(url: string, account: string, request: typeof fetch): TetrisScoreSource {
  return {
    // Unsent entries and the last name are kept apart for each account.
    id: `${url} ${account}`,
    async load(table, { signal }) {
      const response = await request(`${url}?${new URLSearchParams({ table })}`, { signal });
      if (!response.ok) throw new Error(`The scores did not load: ${response.status}.`);
      return response.json();
    },
    async save(entry, { signal }) {
      const response = await request(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(entry),
        signal,
      });
      // A refusal is final. Otherwise the entry is sent again until a response shows that it is in.
      return isRefusal(response) ? { refused: await response.text() } : response;
    },
  };
}

interface ServerScoresProps extends TetrisProps {
  /** The id of whoever is signed in. */
  account?: string;
  /** Stands in for `fetch` in a test, or on this page. */
  request?: typeof fetch;
}

export function ServerScores({
  account = 'guest',
  request = fetch,
  ...props
}: ServerScoresProps): ReactNode {
  return <Tetris {...props} bot={false} scoreSource={scoresAt('/api/scores', account, request)} />;
}
