// Finds or makes a room through Colyseus's matchmaker, on whichever process it is.
import { matchMaker, type RoomCache } from '@colyseus/core';
import type { Reservation } from '@minofall/engine/internal';
import type { Config } from './options';
import { refuse, SHUTTING_DOWN } from './refusal';
import { GameRoom, type Listed, type Site } from './room';
import type { Guest } from './series';

/** A way in, with its game checked. */
export type Entry =
  | { readonly kind: 'quick' | 'make'; readonly game: string }
  | { readonly kind: 'join'; readonly code: string }
  | { readonly kind: 'watch'; readonly code: string | undefined };

export interface Seat {
  readonly room: Reservation['room'];
  readonly sessionId: string;
}

export function defineRooms(site: Site): void {
  matchMaker.defineRoomType('private', GameRoom, { site });
  // The fullest room first, so that those who wait are not spread out.
  matchMaker
    .defineRoomType('quick', GameRoom, { site })
    .filterBy(['game', 'isOpen'])
    .sortBy({ clients: -1 });
}

/** Colyseus also clears away the rooms of a process that does not answer. */
async function isAlive(processId: string): Promise<boolean> {
  return processId === matchMaker.processId || matchMaker.healthCheckProcessId(processId);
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

async function findRoom(code: string): Promise<RoomCache | undefined> {
  const room = await matchMaker.getRoomById(code);
  return room && (await isAlive(room.processId)) ? room : undefined;
}

function reserve(room: RoomCache, guest: Guest): Promise<Seat | undefined> {
  return matchMaker.reserveSeatFor(room, guest).catch(() => undefined);
}

async function joinByCode(code: string, guest: Guest): Promise<Seat> {
  const room = (await findRoom(code)) ?? refuse('noSuchRoom', 'No room has that code.');
  // Only a process that is closing locks its rooms.
  if (room.locked) refuse('shuttingDown', SHUTTING_DOWN);
  return (await reserve(room, guest)) ?? refuse('roomFull', 'The room is full.');
}

async function watchAny(guest: Guest): Promise<Seat> {
  const wanted = { name: 'quick', locked: false, isWatchable: true };
  for (const { roomId } of await matchMaker.query(wanted)) {
    const room = await findRoom(roomId);
    const seat = room && (await reserve(room, guest));
    if (seat) return seat;
  }
  return refuse('nothingToWatch', 'No quick match is being played.');
}

/** By game, the last request for a quick match. */
const queues = new Map<string, Promise<unknown>>();

/** One at a time, or a crowd would race for the seats of one room and scatter over many. */
function joinQuick(game: string, guest: Guest): Promise<Seat> {
  const wanted: Partial<Listed> = { game, isOpen: true };
  const join = () => matchMaker.joinOrCreate('quick', { ...wanted, ...guest });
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
