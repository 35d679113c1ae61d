// Finds or makes a room through Colyseus's matchmaker, on whichever process it is.
import { matchMaker } from '@colyseus/core';
import { findRoom, isAlive, reserve, reserveQuick, type Seat } from './listing';
import type { Guest } from './member';
import type { Config } from './options';
import { refuse, SHUTTING_DOWN } from './refusal';
import { GameRoom, type Site } from './room';

/** A way in, with its game checked. */
export type Entry =
  | { readonly kind: 'quick' | 'make'; readonly game: string }
  | { readonly kind: 'join'; readonly code: string }
  | { readonly kind: 'watch'; readonly code: string | undefined };

export function defineRooms(site: Site): void {
  matchMaker.defineRoomType('private', GameRoom, { site });
  // A newcomer goes where most are waiting.
  matchMaker
    .defineRoomType('quick', GameRoom, { site })
    .filterBy(['game', 'isOpen'])
    .sortBy({ ready: -1 });
}

/** The living process with the fewest rooms. Colyseus's own choice would leave a dead one's rooms listed for good. */
export async function selectProcess({ limits }: Config): Promise<string> {
  const { processId: own, stats } = matchMaker;
  const others = (await stats.fetchAll()).filter(({ processId }) => processId !== own);
  const all = [{ processId: own, roomCount: stats.local.roomCount }, ...others];
  for (const { processId, roomCount } of all.sort((a, b) => a.roomCount - b.roomCount)) {
    if (roomCount < limits.rooms && (await isAlive(processId))) return processId;
  }
  return refuse('serverFull', 'The server has as many rooms as it can take.');
}

async function joinByCode(code: string, guest: Guest): Promise<Seat> {
  const room = (await findRoom(code)) ?? refuse('noSuchRoom', 'No room has that code.');
  // Only a process that is closing locks its rooms.
  if (room.locked) refuse('shuttingDown', SHUTTING_DOWN);
  return (await reserve(room, guest)) ?? refuse('roomFull', 'The room is full.');
}

async function watchAny(guest: Guest): Promise<Seat> {
  const seat = await reserveQuick({ isWatchable: true }, guest);
  return seat ?? refuse('nothingToWatch', 'No quick match is being played.');
}

/** By game, the last request for a quick match. */
const queues = new Map<string, Promise<unknown>>();

/** One at a time, or a crowd would race for the seats of one room and scatter over many. */
function joinQuick(game: string, guest: Guest): Promise<Seat> {
  const join = () => matchMaker.joinOrCreate('quick', { game, isOpen: true, ...guest });
  const seat = (queues.get(game) ?? Promise.resolve()).then(join, join);
  queues.set(game, seat);
  return seat;
}

export function forgetQueues(): void {
  queues.clear();
}

export function enter(entry: Entry, guest: Guest): Promise<Seat> {
  if ('code' in entry) {
    return entry.code === undefined ? watchAny(guest) : joinByCode(entry.code, guest);
  }
  if (entry.kind === 'quick') return joinQuick(entry.game, guest);
  return matchMaker.create('private', { game: entry.game, ...guest });
}

export async function comeBack(code: string, token: string): Promise<Seat> {
  const room = (await findRoom(code)) ?? refuse('roomLost', 'The room has gone.');
  const { sessionId, inUse } = await matchMaker
    .remoteRoomCall<Awaited<ReturnType<GameRoom['reclaim']>>>(code, 'reclaim', [token])
    // Colyseus's error quotes the token.
    .catch(() => refuse('unreachable', 'The room did not answer.'));
  if (inUse) refuse('seatInUse', 'That seat is in use in another tab.');
  return { room, sessionId: sessionId ?? refuse('roomLost', 'The seat is no longer kept.') };
}
