// These lists last as long as the server's process. Put your database behind the two functions.
import type { TetrisScore } from '@minofall/react';

const lists = new Map<string, TetrisScore[]>();

export async function topTenOf(day: string): Promise<TetrisScore[]> {
  return lists.get(day) ?? [];
}

/** The game sends an entry again if no answer came, so a known id is ignored. */
export async function addScore(day: string, row: TetrisScore): Promise<void> {
  const rows = lists.get(day) ?? [];
  if (rows.some(({ id }) => id === row.id)) return;
  lists.set(day, [...rows, row].sort((one, other) => other.score - one.score).slice(0, 10));
}
