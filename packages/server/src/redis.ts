// The connections by which the processes of one site share their rooms.
import { type EventEmitter, once } from 'node:events';
import { unescape as unescapeUrl } from 'node:querystring';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { type Log, messageOf } from './log';
import { within } from './within';

const CONNECT_MS = 5000;
const QUIT_MS = 1000;

/** What is used here of an ioredis client. */
interface RedisClient extends EventEmitter {
  readonly status: string;
  readonly options: { maxRetriesPerRequest: number | null };
  quit(): Promise<unknown>;
  disconnect(): void;
}

export interface Redis {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  isConnected(): boolean;
  close(): Promise<void>;
}

export async function connectRedis(address: string, log: Log): Promise<Redis> {
  // The rest of the address may hold a password.
  const { host, password } = new URL(address);
  const name = `Redis at ${host}`;
  const presence = new RedisPresence(address);
  const driver = new RedisDriver(address);
  // Colyseus keeps its clients to itself, and handles none of their errors.
  const { pub, sub } = presence as unknown as Record<'pub' | 'sub', RedisClient>;
  const clients = [pub, sub, (driver as unknown as { _client: RedisClient })._client];
  for (const client of clients) {
    client.on('error', () => {});
    // Commands wait out an outage. Colyseus leaves many unawaited, and one rejection would end the process.
    client.options.maxRetriesPerRequest = null;
  }
  try {
    await within(CONNECT_MS, Promise.all(clients.map((client) => once(client, 'ready'))));
  } catch (error) {
    for (const client of clients) client.disconnect();
    // The error is not passed on as a `cause`: it carries the command that failed, password and all.
    const reason = messageOf(error) || 'no connection';
    const safe = password ? reason.replaceAll(unescapeUrl(password), '[password]') : reason;
    throw new Error(`Minofall: cannot use ${name}: ${safe}`);
  }
  const logLoss = () => pub.once('reconnecting', () => log(`lost ${name}`));
  logLoss().on('ready', () => {
    log(`${name} is back`);
    logLoss();
  });
  const isConnected = () => clients.every(({ status }) => status === 'ready');
  return {
    presence,
    driver,
    isConnected,
    async close() {
      const quits = isConnected() ? clients.map((client) => client.quit()) : [];
      await within(QUIT_MS, Promise.all(quits)).catch(() => {});
      for (const client of clients) client.disconnect();
    },
  };
}
