import { Tetris, type TetrisScoreSource } from '@minofall/react';

const source: TetrisScoreSource = {
  id: 'arcade',
  async load(table) {
    const response = await fetch(`/api/scores?${new URLSearchParams({ table })}`);
    return response.json();
  },
  async save(entry) {
    const response = await fetch('/api/scores', { method: 'POST', body: JSON.stringify(entry) });
    return response.status === 422 ? { refused: await response.text() } : response;
  },
};

export const Arcade = () => <Tetris scoreSource={source} bot={false} />;
