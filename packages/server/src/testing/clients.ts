// Servers and clients for tests. All of them stop when their test ends.
import { joinMatch } from '@minofall/engine/match';
import { expect, onTestFinished, vi } from 'vitest';
import { createConnection } from '../../../online/src/connection/colyseus';
import { startServer } from '../index';

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 5 });

export const QUICK_TIMES = { countdownMs: 0, quickStartMs: 0, shutdownMs: 0 };

export async function serve({ limits, ...options } = {}) {
  const results = [];
  const lines = [];
  const server = await startServer({
    port: 0,
    onResult: (result) => results.push(result),
    log: (line) => lines.push(line),
    ...options,
    limits: { ...QUICK_TIMES, ...limits },
  });
  onTestFinished(server.close);
  return { ...server, results, lines };
}

export function createStorage(items = new Map()) {
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** A page: a connection, and the match of its room's round on real time. */
export function openPage({ url }, { storage = createStorage(), rules } = {}) {
  const connection = createConnection(url, storage);
  let advancedAt = 0;
  let roundId = 0;
  const page = {
    ...connection,
    storage,
    match: null,
    messages: [],
    statuses: [],
    get room() {
      return connection.get().room;
    },
    get error() {
      return connection.get().error;
    },
    get me() {
      return page.room.players.find(({ id }) => id === page.room.you);
    },
    /** Drops pieces straight down until the board is full. */
    topOut() {
      advance();
      const { game } = page.match;
      while (game.getState().status === 'playing') {
        game.dispatch('hardDrop');
        page.match.advance(1);
        advancedAt++;
      }
    },
  };
  function advance() {
    const ms = Math.max(0, performance.now() - advancedAt);
    advancedAt += ms;
    if (page.match?.ok) page.match.advance(ms);
  }
  connection.subscribe(() => {
    const { status } = connection.get();
    if (page.statuses.at(-1) !== status) page.statuses.push(status);
  });
  connection.onMatch((message) => {
    page.messages.push(message);
    advance();
    const round = page.room.round.id;
    if (round === roundId) return page.match.receive?.(message);
    roundId = round;
    advancedAt = performance.now();
    const send = (report) => connection.send('report', { ...report, round });
    page.match = joinMatch(message, { send, rules });
  });
  const timer = setInterval(advance, 20);
  onTestFinished(() => {
    clearInterval(timer);
    connection.leave();
  });
  return Object.assign(page, { playing: (id) => until(() => roundId === id) });
}

/** A page that has got into a room, or been refused. */
export async function enter(server, entry, guest = {}, options = {}) {
  const page = openPage(server, options);
  page.enter(entry, typeof guest === 'string' ? { name: guest } : guest);
  await until(() => page.get().status !== 'joining');
  return page;
}

/** The players of a new private room, its maker first. */
export async function gather(server, names = ['Ann', 'Ben'], { game, ...options } = {}) {
  const pages = [await enter(server, { kind: 'make', game }, names[0], options)];
  const { code } = pages[0].room;
  for (const name of names.slice(1)) {
    pages.push(await enter(server, { kind: 'join', code }, name, options));
  }
  await until(() => pages.every(({ room }) => room.players.length === names.length));
  return pages;
}

export async function startRound(pages) {
  const id = (pages[0].room.round?.id ?? 0) + 1;
  for (const page of pages) page.send('ready', true);
  await Promise.all(pages.map((page) => page.playing(id)));
}

export function inPhase(pages, phase) {
  return until(() => pages.every(({ room }) => room?.phase === phase));
}

export async function expectDropped(page, code) {
  await until(() => page.get().status === 'outside');
  expect(page.error).toEqual({ code, message: expect.stringMatching(/\w \w.*\.$/) });
}

export const namesIn = ({ room }) => room.players.map(({ name }) => name);

export async function health({ url }) {
  const response = await fetch(`${url}/health`);
  return { http: response.status, ...(await response.json()) };
}
