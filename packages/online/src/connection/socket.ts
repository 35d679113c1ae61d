// One socket to a room, from its reservation to its end.
import {
  BEAT_MS,
  MAX_SILENT_BEATS,
  type Reservation,
  type RoomError,
  type RoomErrorCode,
  type RoomState,
} from '@minofall/engine/internal';
import type { RefereeMessage } from '@minofall/engine/match';
import { Client, type Room, type SeatReservation } from 'colyseus.js';

export interface SocketListener {
  onToken(token: string): void;
  onRoom(room: RoomState): void;
  onMatch(message: RefereeMessage): void;
  onMove(reservation: Reservation): void;
  /** With no error, the connection was lost and the seat may still be kept. */
  onEnd(error?: RoomError): void;
}

export interface Socket {
  send(type: string, message: unknown): void;
  /** The listener hears nothing after this. */
  close(isForGood: boolean): void;
}

/** The error for a close that no message has explained, unless the connection was merely lost. */
function errorOfClose(code: number, reason?: string): RoomError | undefined {
  if (code === 1009) return { code: 'overLimit', message: 'A message was too large.' };
  if (code !== 4000 || !reason) return undefined;
  return { code: reason as RoomErrorCode, message: 'The server closed the connection.' };
}

export function openSocket(
  server: string,
  reservation: Reservation & { readonly reconnectionToken?: string | undefined },
  listener: SocketListener,
): Socket {
  let room: Room | undefined;
  let closed: { readonly isForGood: boolean } | undefined;
  // Beats are counted, and not timed, so that a page that was frozen first reads what has come.
  let silentBeats = 0;
  const watchdog = setInterval(() => ++silentBeats > MAX_SILENT_BEATS && end(), BEAT_MS);

  function hangUp(): void {
    if (room?.connection.isOpen) void room.leave(closed?.isForGood);
  }

  function close(isForGood: boolean): void {
    if (closed) return;
    closed = { isForGood };
    clearInterval(watchdog);
    hangUp();
  }

  function end(error?: RoomError): void {
    if (closed) return;
    close(false);
    listener.onEnd(error);
  }

  async function connect(): Promise<void> {
    room = await new Client(server).consumeSeatReservation(
      reservation as unknown as SeatReservation,
    );
    room.onLeave((code, reason) => end(errorOfClose(code, reason)));
    room.onMessage('*', (type, message) => {
      if (closed) return;
      silentBeats = 0;
      if (type === 'match') listener.onMatch(message);
      else if (type === 'room') listener.onRoom(message);
      else if (type === 'move') listener.onMove(message);
      else if (type === 'error') end(message);
    });
    if (closed) hangUp();
    else listener.onToken(room.reconnectionToken);
  }

  connect().catch(() => end());
  return {
    send(type, message) {
      if (room?.connection.isOpen)
        room.sendBytes(type, new TextEncoder().encode(JSON.stringify(message)));
    },
    close,
  };
}
