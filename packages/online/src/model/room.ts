// What a room's state means for the player on this page.
import type { RoomPlayer, RoomState } from '@minofall/engine/internal';

/** It is `undefined` for a spectator. */
export function ownPlayer(room: RoomState | null): RoomPlayer | undefined {
  return room?.players.find(({ id }) => id === room.you);
}

/** A player who came by a link has seen no menu, and may still give a name, by entering again. */
export function canGiveName(room: RoomState): boolean {
  const { kind, phase, maker, you } = room;
  return kind === 'private' && phase === 'lobby' && maker !== you && ownPlayer(room)?.name === '';
}

export function isInSeries({ phase, round, you }: RoomState): boolean {
  return phase !== 'lobby' && !!round?.sides.some(({ id }) => id === you);
}
