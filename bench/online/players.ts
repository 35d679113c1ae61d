// Bots that play over the same connection as `<TetrisOnline>`.
import { advanceTogether, type Game } from '@minofall/engine';
import { createBot, createPilot, type Pilot } from '@minofall/engine/bot';
import { joinMatch, type RefereeMessage, type RemoteMatch } from '@minofall/engine/match';
import { createConnection } from '../../packages/online/src/connection/colyseus.ts';
import type { Connection, Entry } from '../../packages/online/src/connection/connection.ts';

/** How often a bot's clock is brought up to date. Its keys still get their own milliseconds. */
const STEP_MS = 170;

const PIECES_PER_SECOND = 2;

/** What the players of all rooms have seen. */
export interface Tally {
  /** Milliseconds from sending an attack to its receiver having it. */
  relays: number[];
  pieces: number;
  takeovers: number;
  readonly errors: string[];
}

export const createTally = (): Tally => ({ relays: [], pieces: 0, takeovers: 0, errors: [] });

export interface RoomPlan {
  readonly url: string;
  readonly size: number;
  readonly tally: Tally;
  /** The last seat resigns after this long, which ends a round of two. */
  readonly roundMs?: number;
}

function noStorage(): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  return { getItem: () => null, setItem() {}, removeItem() {} };
}

/**
 * The quickest bot, so that one core can run a thousand. All get the same pieces, so each begins in
 * a column of its own, or they would play one game.
 */
function pilotFor(game: Game, side: number): Pilot {
  for (let step = 0; step < side / 2; step++) game.dispatch(side % 2 ? 'left' : 'right');
  game.dispatch('hardDrop');
  const bot = createBot({ strength: 'fast', style: 'survive' });
  return createPilot(game, { bot, piecesPerSecond: PIECES_PER_SECOND });
}

/** `attacks` has the real time at which each of the room's batches was sent. */
function play(connection: Connection, plan: RoomPlan, attacks: Map<string, number>): () => void {
  const { tally } = plan;
  let match: RemoteMatch | undefined;
  let pilot: Pilot | undefined;
  let roundId = 0;
  let last = 0;

  function catchUp(): void {
    const now = performance.now();
    if (match?.game && match.getTime() >= 0 && !match.getReplay()) {
      pilot ??= pilotFor(match.game, match.side as number);
      advanceTogether(match, [pilot], now - last);
      if (match.side && match.getTime() > (plan.roundMs ?? Infinity)) match.game.end();
    } else {
      match?.advance(now - last);
    }
    last = now;
  }

  function join(welcome: RefereeMessage, round: number): RemoteMatch {
    const joined = joinMatch(welcome, {
      send: (report) => connection.send('report', { ...report, round }),
    });
    if (!joined.ok) throw new Error(joined.error.message);
    joined.onEvent(({ type }) => type === 'takeover' && tally.takeovers++);
    return joined;
  }

  connection.onMatch((message) => {
    const arrivedAt = performance.now();
    catchUp();
    const round = connection.get().room?.round?.id ?? 0;
    if (round !== roundId) {
      [match, pilot, roundId] = [join(message, round), undefined, round];
      const { game } = match;
      game?.onEvent((event) => {
        if (event.type === 'lock') tally.pieces++;
        if (event.type !== 'attack' || !event.sent) return;
        attacks.set(`${game.getTime() + 1} ${event.sent}`, performance.now());
      });
      return;
    }
    if (message.type === 'garbage') {
      const sentAt = attacks.get(`${message.time} ${message.rows}`);
      if (sentAt) tally.relays.push(arrivedAt - sentAt);
    }
    // The other boards are decoded and not played, which spares the bots' one core and not the server.
    match?.receive(message.type === 'update' ? { ...message, boards: [] } : message);
  });
  connection.subscribe(() => {
    const { room, error } = connection.get();
    if (error) tally.errors.push(error.code);
    const own = room?.players.find(({ id }) => id === room.you);
    const isFull = room?.players.length === plan.size;
    if (own && !own.isReady && isFull && room.phase !== 'round') connection.send('ready', true);
  });
  const timer = setInterval(catchUp, STEP_MS);
  return () => {
    clearInterval(timer);
    connection.leave();
  };
}

export function enter(connection: Connection, entry: Entry): Promise<string> {
  return new Promise((resolve, reject) => {
    const stop = connection.subscribe(() => {
      const { room, error } = connection.get();
      if (room || error) stop();
      if (room) resolve(room.code);
      if (error) reject(new Error(error.message));
    });
    connection.enter(entry, {});
  });
}

export const connect = (url: string): Connection => createConnection(url, noStorage());

/** Opens a room with bots in it. Once it is full, they play round after round until `close`. */
export async function openRoom(
  plan: RoomPlan,
  bots = plan.size,
): Promise<{ code: string; close(): void }> {
  const attacks = new Map<string, number>();
  const stops: (() => void)[] = [];
  let code = '';
  for (let seat = 0; seat < bots; seat++) {
    const connection = connect(plan.url);
    stops.push(play(connection, plan, attacks));
    code = await enter(connection, seat ? { kind: 'join', code } : { kind: 'make' });
  }
  return {
    code,
    close() {
      for (const stop of stops) stop();
    },
  };
}
