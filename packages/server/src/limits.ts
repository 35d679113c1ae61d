import { checkInteger, withDefaults } from '@minofall/engine/internal';

/** A server's limits and times. Each counts for one process. A name that ends in `Ms` is in milliseconds. */
export interface Limits {
  /** Rooms at once: 1,000. */
  readonly rooms: number;
  /** Spectators in a room: 50. */
  readonly spectators: number;
  /** Sockets at once from one address: 64. */
  readonly connectionsPerAddress: number;
  /** Attempts to enter a room, or return to one, from one address: 240. */
  readonly attemptsPerMinute: number;
  /** The size of an HTTP request's body: 8,192. */
  readonly bodyBytes: number;
  /** The size of a client's message: 8,192. */
  readonly messageBytes: number;
  /** A client's messages: 40. Five seconds' worth may come at once. */
  readonly messagesPerSecond: number;
  /** What a client has been sent and has not read: 4,194,304. */
  readonly unreadBytes: number;
  /** The characters of a name: 24. A longer one is cut. */
  readonly nameLength: number;
  /** How long someone may do nothing before they are dropped: 15 minutes. */
  readonly idleMs: number;
  /** How long a seat is kept when its connection drops: 30 seconds. */
  readonly reconnectMs: number;
  /** How long a quick match waits for more, once it has two players: 5 seconds. */
  readonly quickStartMs: number;
  /** The longest break between the rounds of a series: 8 seconds. */
  readonly breakMs: number;
  /** The countdown before a round: 3 seconds. */
  readonly countdownMs: number;
  /** The longest round: 30 minutes. */
  readonly roundMs: number;
  /** How long the server waits for `admit` or `onResult`: 5 seconds. */
  readonly hookMs: number;
  /** How long running rounds may go on once the server is closing: 2 minutes. */
  readonly shutdownMs: number;
}

const MINUTE = 60_000;

/** The most that a timer of Node, or the size limit of a socket, can hold. */
const MOST = 2 ** 31 - 1;

const RANGES: Record<keyof Limits, readonly [usual: number, min: number, max?: number]> = {
  rooms: [1000, 1],
  spectators: [50, 0],
  connectionsPerAddress: [64, 1],
  attemptsPerMinute: [240, 1],
  bodyBytes: [8192, 256],
  messageBytes: [8192, 4096],
  messagesPerSecond: [40, 10],
  unreadBytes: [4 * 2 ** 20, 1024],
  nameLength: [24, 0, 200],
  idleMs: [15 * MINUTE, 1],
  reconnectMs: [30_000, 0],
  quickStartMs: [5000, 0],
  breakMs: [8000, 0],
  countdownMs: [3000, 0, MINUTE],
  roundMs: [30 * MINUTE, 1, 30 * MINUTE],
  hookMs: [5000, 1],
  shutdownMs: [2 * MINUTE, 0],
};

/** `Infinity` stands for the most that a limit can be. */
export function resolveLimits(given: Partial<Limits> = {}): Limits {
  const ranges = Object.entries(RANGES);
  const defaults = Object.fromEntries(ranges.map(([name, [usual]]) => [name, usual]));
  const limits = withDefaults('limits', given, defaults);
  for (const [name, [, min, max = MOST]] of ranges) {
    if (limits[name] === Infinity) limits[name] = max;
    checkInteger(`limits.${name}`, limits[name] as number, min, max);
  }
  return limits as Record<keyof Limits, number>;
}
