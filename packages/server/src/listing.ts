// What the processes of a site know of each other's rooms, and seats in them.
import { matchMaker, type RoomCache } from '@colyseus/core';
import type { Reservation } from '@minofall/engine/internal';
import type { Limits } from './limits';
import type { Guest } from './member';

/** What a room adds to its listing. */
export interface Listed {
  /** Whether it takes players for its next round. */
  readonly isOpen: boolean;
  /** Whether a round is under way, with a place for a spectator. */
  readonly isWatchable: boolean;
  /** How many wait for its next round. */
  readonly ready: number;
}

export interface Seat {
  readonly room: Reservation['room'];
  readonly sessionId: string;
}

/** A client gets none of the listing but what it needs to connect. */
export function reservationOf({ room, sessionId }: Seat, { reconnectMs }: Limits): Reservation {
  const { name, roomId, processId, publicAddress } = room;
  return { room: { name, roomId, processId, publicAddress }, sessionId, reconnectMs };
}

/** Colyseus also clears away the rooms of a process that does not answer. */
export async function isAlive(processId: string): Promise<boolean> {
  return processId === matchMaker.processId || matchMaker.healthCheckProcessId(processId);
}

export async function findRoom(code: string): Promise<RoomCache | undefined> {
  // A room can lack its listing for some seconds: Redis was emptied, or this process was taken for dead.
  const room = matchMaker.getLocalRoomById(code)?.listing ?? (await matchMaker.getRoomById(code));
  return room && (await isAlive(room.processId)) ? room : undefined;
}

export function reserve(room: RoomCache, guest: Guest): Promise<Seat | undefined> {
  return matchMaker.reserveSeatFor(room, guest).catch(() => undefined);
}

/** A seat in the first quick match that is listed as `wanted`, passes `test` and has a place. */
export async function reserveQuick(
  wanted: Partial<Listed> & { readonly game?: string },
  guest: Guest,
  test: (code: string, listed: Listed) => boolean = () => true,
): Promise<Seat | undefined> {
  for (const listed of await matchMaker.query({ name: 'quick', locked: false, ...wanted })) {
    if (!test(listed.roomId, listed as unknown as Listed)) continue;
    const room = await findRoom(listed.roomId);
    const seat = room && (await reserve(room, guest));
    if (seat) return seat;
  }
  return undefined;
}
