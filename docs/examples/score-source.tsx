import { Tetris, type TetrisScoreSource } from '@minofall/react';

const sourceOf = (account: string): TetrisScoreSource => ({
  id: `arcade-${account}`,
  async load(table, { signal }) {
    const response = await fetch(`/api/scores?${new URLSearchParams({ table })}`, { signal });
    return response.json();
  },
  async save(entry, { signal }) {
    const body = JSON.stringify(entry);
    const response = await fetch('/api/scores', { method: 'POST', body, signal });
    return response.status === 422 ? { refused: await response.text() } : response;
  },
});

export const Arcade = ({ account }: { account: string }) => (
  <Tetris scoreSource={sourceOf(account)} bot={false} />
);
