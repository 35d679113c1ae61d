// Someone in a room.
import type { RoomPlayer } from '@minofall/engine/internal';
import type { Identity } from './hooks';

/** Someone who has been admitted. */
export interface Guest {
  readonly identity: Identity;
  readonly isSpectator: boolean;
}

/** Its times are on the clock of `performance.now`. */
export interface Member {
  readonly id: string;
  readonly identity: Identity;
  /** One who is `waiting` gets a seat when the series ends. */
  role: 'player' | 'waiting' | 'spectator';
  isReady: boolean;
  wins: number;
  /** When their connection dropped, or `Infinity` while they have one. */
  droppedAt: number;
  activeAt: number;
  /** Whether they have been sent the round. They get none of its news until then. */
  isWelcomed: boolean;
}

export function createMember(id: string, identity: Identity, role: Member['role']): Member {
  const start = { isReady: false, wins: 0, droppedAt: Infinity, isWelcomed: false };
  return { id, identity, role, ...start, activeAt: performance.now() };
}

export const isConnected = (member: Member): boolean => member.droppedAt === Infinity;

export const canStart = (member: Member): boolean => member.isReady && isConnected(member);

export function describeMember(member: Member): RoomPlayer {
  const { id, identity, isReady, wins } = member;
  return { id, name: identity.name, isReady, isConnected: isConnected(member), wins };
}
