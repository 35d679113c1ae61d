import { act } from '@testing-library/react';
import { vi } from 'vitest';
import { mount, ONE_ROW, settle, wait } from './mount';

export const row = (name, score) => ({
  name,
  score,
  lines: 1,
  level: 1,
  date: '2026-01-01T00:00:00Z',
});

let sources = 0;

/** A server that answers when it is told to. */
export function createServer(rows = [row('Grace', 5)]) {
  const pending = [];
  const later = (work) =>
    new Promise((resolve, reject) =>
      pending.push((isUp) => (isUp ? resolve(work()) : reject(new Error('Offline')))),
    );
  const source = {
    id: `server ${sources++}`,
    load: vi.fn(() => later(() => [...rows])),
    save: vi.fn((entry) => later(() => void rows.push(entry))),
  };
  async function answer(isUp = true) {
    await settle();
    while (pending.length) await act(async () => pending.shift()(isUp));
  }
  return { source, rows, answer };
}

export function score(game) {
  act(game.handle.restart);
  act(() => game.handle.dispatch('hardDrop'));
  act(game.handle.end);
  wait(1000);
}

export async function finish(server, props = {}) {
  const game = await mount({ ...ONE_ROW, scoreSource: server.source, ...props });
  score(game);
  await settle();
  return game;
}

export const namesIn = (game) =>
  [...game.root.querySelectorAll('tbody bdi')].map((name) => name.textContent);
