import { createClient, type InArgs } from '@libsql/client';
import type { TetrisScore } from '@minofall/react';
import type { Game, Store } from './contest';

/** How long a write waits for that of another process. */
const BUSY_TIMEOUT_MS = 5000;

// A row is a seed, and gains the columns from `id` on when it is spent.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS games (
    seed TEXT PRIMARY KEY, player TEXT NOT NULL, givenAt INTEGER NOT NULL,
    id TEXT, date TEXT, score INTEGER, lines INTEGER, level INTEGER, replay TEXT
  );
  CREATE TABLE IF NOT EXISTS players (player TEXT PRIMARY KEY, name TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS gamesByDate ON games (date, givenAt);`;

const TOP_TEN = `
  SELECT iif(player = :player, id, NULL) AS id, coalesce(name, '') AS name,
    score, lines, level, date, replay
  FROM games LEFT JOIN players USING (player) WHERE seed IN (
    SELECT first_value(seed) OVER (PARTITION BY player ORDER BY score DESC, date)
    FROM games WHERE date BETWEEN :day || 'T00' AND :day || 'T24'
  )
  ORDER BY score DESC, date LIMIT 10`;

export interface SqliteStore extends Store {
  nameOf(player: string): Promise<string>;
  /** Each player's best game of a day in UTC. Only the row of `player` has its `id`. */
  topTen(day: string, player: string): Promise<TetrisScore[]>;
}

export async function openStore(url: string): Promise<SqliteStore> {
  const client = createClient({ url, timeout: BUSY_TIMEOUT_MS });
  await client.executeMultiple(SCHEMA);

  async function select<Row>(sql: string, args: InArgs): Promise<Row[]> {
    return (await client.execute(sql, args)).rows as Row[];
  }

  return {
    async addSeed(seed, player, givenAt) {
      await client.execute('INSERT INTO games (seed, player, givenAt) VALUES (?, ?, ?)', [
        seed,
        player,
        givenAt,
      ]);
    },
    async dropUnspentSeeds(givenBefore) {
      await client.execute('DELETE FROM games WHERE date IS NULL AND givenAt < ?', [givenBefore]);
    },
    async gameOf(seed) {
      const [game] = await select<Game>('SELECT * FROM games WHERE seed = ?', [seed]);
      return game;
    },
    async spend(seed, { id, date, score, lines, level, replay }) {
      await client.execute(
        `UPDATE games SET (id, date, score, lines, level, replay) = (?, ?, ?, ?, ?, ?)
         WHERE seed = ? AND date IS NULL`,
        [id, date, score, lines, level, replay, seed],
      );
    },
    async rename(player, name) {
      await client.execute('REPLACE INTO players VALUES (?, ?)', [player, name]);
    },
    async nameOf(player) {
      const [row] = await select<{ name: string }>('SELECT name FROM players WHERE player = ?', [
        player,
      ]);
      return row?.name ?? '';
    },
    topTen: (day, player) => select(TOP_TEN, { day, player }),
  };
}
