// All that the server answers over HTTP. Colyseus's own routes are never mounted: they allow any
// origin, read a body of any size, and hand a client's options to the rooms.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { PROTOCOL, type Reservation, type RoomErrorCode } from '@minofall/engine/internal';
import { AddressLimits, addressOf } from './addresses';
import { identify } from './hooks';
import { reservationOf, type Seat } from './listing';
import { messageOf } from './log';
import { comeBack, enter } from './matchmaking';
import { cleanName } from './names';
import { isAllowed } from './origins';
import { Refusal, refuse, SHUTTING_DOWN } from './refusal';
import { type Body, optionalText, readBody, readEntry, requiredText } from './requests';
import type { Site } from './room';
import { within } from './within';

/** Long enough for Colyseus to find that a process has died, and to try another. */
const MATCHMAKING_MS = 10_000;

/** A page that may not connect is logged this often at most. */
const ORIGIN_LOG_MS = 10_000;

const STATUS: Partial<Record<RoomErrorCode, number>> = {
  notAdmitted: 403,
  noSuchRoom: 404,
  nothingToWatch: 404,
  roomFull: 409,
  seatInUse: 409,
  roomLost: 410,
  overLimit: 429,
  unreachable: 503,
  serverFull: 503,
  shuttingDown: 503,
};

type Answer = readonly [status: number, body: object];

export interface Routes {
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Whether a request may become a WebSocket. If so, its socket counts against its address. */
  acceptSocket(request: IncomingMessage, socket: Duplex): boolean;
}

export function createRoutes(site: Site, hasRedis: () => boolean): Routes {
  const { config } = site;
  const { games, limits, log } = config;
  const addresses = new AddressLimits(limits);
  let originLoggedAt = -Infinity;

  function checkOrigin({ headers }: IncomingMessage): boolean {
    if (isAllowed(config.origins, headers)) return true;
    if (performance.now() >= originLoggedAt + ORIGIN_LOG_MS) {
      originLoggedAt = performance.now();
      log(`refused ${JSON.stringify(headers.origin ?? headers.host)}, which is not in origins`);
    }
    return false;
  }

  function health(): Answer {
    const status = site.isClosing ? 'shuttingDown' : hasRedis() ? 'ok' : 'noRedis';
    const { roomCount: rooms, ccu: clients } = matchMaker.stats.local;
    return [status === 'ok' ? 200 : 503, { status, protocol: PROTOCOL, rooms, clients }];
  }

  function checkOpen(): void {
    if (site.isClosing) refuse('shuttingDown', SHUTTING_DOWN);
  }

  async function findSeat(body: Body, request: IncomingMessage, address: string): Promise<Seat> {
    checkOpen();
    if (addresses.isFull(address)) refuse('overLimit', 'This address has too many connections.');
    const entry = readEntry(body, games);
    const isSpectator = entry.kind === 'watch';
    const name = cleanName(optionalText(body, 'name') ?? '', limits.nameLength);
    const token = optionalText(body, 'token');
    const { headers } = request;
    const identity = await identify(config, { name, token, headers, address, isSpectator });
    checkOpen();
    return within(MATCHMAKING_MS, enter(entry, { identity, isSpectator })).finally(checkOpen);
  }

  async function reserve(request: IncomingMessage, isReturn: boolean): Promise<Reservation> {
    const address = addressOf(request, config.proxies);
    addresses.countAttempt(address);
    const body = await readBody(request, limits.bodyBytes);
    if (!hasRedis()) refuse('unreachable', 'The server has lost its connection to Redis.');
    const seat = await (isReturn
      ? within(MATCHMAKING_MS, comeBack(requiredText(body, 'code'), requiredText(body, 'token')))
      : findSeat(body, request, address));
    return reservationOf(seat, limits);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    const { method, url = '', headers } = request;
    const target = `${method === 'HEAD' ? 'GET' : method} ${url.split('?')[0]}`;
    if (headers.origin && isAllowed(config.origins, headers)) {
      response.setHeader('Access-Control-Allow-Origin', headers.origin);
      response.setHeader('Access-Control-Allow-Credentials', 'true');
    }
    if (target === 'GET /health') return health();
    if (!checkOrigin(request)) {
      return [403, { error: { code: 'unreachable', message: 'This origin is not allowed.' } }];
    }
    if (target === 'GET /games') {
      return [200, { protocol: PROTOCOL, games: [...games.values()].map(({ offer }) => offer) }];
    }
    if (target === 'POST /enter') return [200, await reserve(request, false)];
    if (target === 'POST /return') return [200, await reserve(request, true)];
    const message = 'This is a Minofall server, and it has no such path.';
    return [404, { error: { code: 'unreachable', message } }];
  }

  function explain(error: unknown): Answer {
    if (!(error instanceof Refusal)) log(`matchmaking failed: ${messageOf(error)}`);
    const { code, message } =
      error instanceof Refusal ? error : new Refusal('unreachable', 'Matchmaking failed.');
    return [STATUS[code] ?? 400, { error: { code, message } }];
  }

  return {
    async answer(request, response) {
      const [status, body] = await route(request, response).catch(explain);
      response.writeHead(status, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
        // The rest of a body that was refused is never read.
        ...(!request.complete && { Connection: 'close' }),
      });
      response.end(JSON.stringify(body));
    },
    acceptSocket(request, socket) {
      const address = addressOf(request, config.proxies);
      if (!checkOrigin(request) || addresses.isFull(address)) return false;
      addresses.countConnection(address, 1);
      socket.once('close', () => addresses.countConnection(address, -1));
      return true;
    },
  };
}
