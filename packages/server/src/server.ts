import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { type Log, messageOf } from './log';
import { defineRooms, forgetQueues, selectProcess } from './matchmaking';
import { type Config, resolveOptions, type ServerOptions } from './options';
import { connectRedis } from './redis';
import type { Site } from './room';
import { createRoutes } from './routes';
import { Transport } from './transport';
import { within } from './within';

/** A server that is running. */
export interface Server {
  /** For `<TetrisOnline server>` on this machine, such as `http://127.0.0.1:2567`. */
  readonly url: string;
  readonly port: number;
  /** Takes no more players, lets running rounds finish for up to `limits.shutdownMs`, and stops. */
  close(): Promise<void>;
}

/** A client has this long to send a request. */
const REQUEST_MS = 10_000;

/** At the very end, how long Redis and the sockets each get to say goodbye. */
const GOODBYE_MS = 1000;

let isRunning = false;

/**
 * Colyseus loads `@pm2/io`, which would catch the process's uncaught errors and patch `node:http`.
 * It does neither if it finds an agent in this place, as it does when the host has loaded it first.
 */
function keepPm2Out(): void {
  (globalThis as Record<symbol, unknown>)[Symbol.for('@pm2/io')] ??= { metric() {} };
}

/** Colyseus's notes name rooms by their codes, and its errors can quote a client's bytes. */
function colyseusLogger(log: Log): object {
  const ignore = () => {};
  const error = (text: unknown) => log(`Colyseus: ${messageOf(text).split(/[\n{"]/)[0]}`);
  return { debug: ignore, info: ignore, trace: ignore, warn: error, error };
}

async function listen({ port, host, log }: Config): Promise<HttpServer> {
  const http = createServer({
    requestTimeout: REQUEST_MS,
    connectionsCheckingInterval: REQUEST_MS,
  });
  try {
    await once(http.listen(port, host), 'listening');
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'another program is using it' : messageOf(cause);
    throw new Error(`Minofall: cannot listen on port ${port} of ${host}: ${reason}.`, { cause });
  }
  return http.on('error', (error) => log(`cannot accept a connection: ${error.message}`));
}

function localHostOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `127.0.0.1:${port}`;
  return family === 'IPv6' ? `[${address}]:${port}` : `${address}:${port}`;
}

async function start(config: Config): Promise<Server> {
  const { limits, log } = config;
  const redis = config.redis === undefined ? undefined : await connectRedis(config.redis, log);
  const http = await listen(config).catch(async (error) => {
    await redis?.close();
    throw error;
  });
  const address = http.address() as AddressInfo;
  const url = `http://${localHostOf(address)}`;
  const site: Site = { config, rooms: new Set(), results: new Set(), isClosing: false };
  const routes = createRoutes(site, () => redis?.isConnected() ?? true);
  const transport = new Transport(limits.messageBytes);

  keepPm2Out();
  // This sets up the matchmaker, whose state is that of its module.
  new Colyseus({
    transport,
    presence: redis?.presence,
    driver: redis?.driver,
    publicAddress: config.publicAddress ?? (redis && localHostOf(address)),
    selectProcessIdToCreateRoom: () => selectProcess(config),
    logger: colyseusLogger(log),
    gracefullyShutdown: false,
  });
  defineRooms(site);
  http.on('request', routes.answer).on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    if (transport.hasSeat(request) && routes.acceptSocket(request, socket)) {
      transport.upgrade(request, socket, head);
    } else {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
    }
  });
  await matchMaker.accept();
  const pages = config.origins.join(', ') || 'this machine';
  log(`listening on ${url} for pages from ${pages}, with ${[...config.games.keys()].join(', ')}`);

  async function stop(): Promise<void> {
    site.isClosing = true;
    log(`shutting down: running rounds have ${limits.shutdownMs / 1000} s to finish`);
    const drained = [...site.rooms].map((room) => room.drain());
    // This takes the process off the site's list at once, but cannot finish while Redis is away.
    const unlisted = matchMaker.gracefullyShutdown();
    await Promise.all(drained);
    await Promise.all(site.results);
    await within(GOODBYE_MS, unlisted).catch(() => matchMaker.stats.clearAutoPersistInterval());
    await redis?.close();
    const closed = once(http.close(), 'close');
    await within(GOODBYE_MS, closed).catch(() => {
      transport.cutAll();
      http.closeAllConnections();
    });
    forgetQueues();
    isRunning = false;
    log('stopped');
  }

  let stopped: Promise<void> | undefined;
  return { url, port: address.port, close: () => (stopped ??= stop()) };
}

/** Starts a server. It rejects for a bad option, a port that is taken, or a Redis that does not answer. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const config = resolveOptions(options);
  if (isRunning) {
    throw new Error('Minofall: a process can run one server at a time. Close the other one first.');
  }
  isRunning = true;
  return start(config).catch((error) => {
    isRunning = false;
    throw error;
  });
}
