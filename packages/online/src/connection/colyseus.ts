// A `Connection` to `@minofall/server`.
import {
  createEmitter,
  type GameOffer,
  PROTOCOL,
  type Reservation,
  type RoomError,
  type RoomErrorCode,
} from '@minofall/engine/internal';
import type { RefereeMessage } from '@minofall/engine/match';
import type { Connection, ConnectionState } from './connection';
import { keepSeat, type SeatStorage } from './kept-seat';
import { ask, UNREACHABLE } from './requests';
import { openSocket, type Socket } from './socket';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/** After a reload, how long a refusal that may pass is tried again. */
const RESUME_MS = 2000;

/** An attempt to return is given up sooner than other requests, to leave time for more. */
const RETURN_MS = 5000;

/** Refusals that may pass. A seat seems in use until the server sees this tab's last socket close. */
const PASSING: readonly RoomErrorCode[] = ['unreachable', 'overLimit', 'seatInUse'];

const ROOM_LOST: RoomError = { code: 'roomLost', message: 'The connection did not come back.' };

const OTHER_VERSION: RoomError = {
  code: 'version',
  message: 'The server and this page have different versions of the game.',
};

/** A code as people type it: in any case or width, with spaces or dashes. */
function cleanCode(code: string): string {
  return code
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

/** One stay in a room, through any number of sockets. What an earlier stay still hears is ignored. */
interface Stay {
  socket?: Socket;
  timer?: ReturnType<typeof setTimeout>;
  /** Until when a lost connection is tried again, on the clock of `performance.now`. */
  retryUntil: number;
  retryMs: number;
}

/** It does nothing until a method is called. The seat is kept in `storage`: `sessionStorage` by default. */
export function createConnection(server: string, storage?: SeatStorage): Connection {
  const base = server.trim().replace(/^ws/, 'http').replace(/\/+$/, '');
  const seat = keepSeat(base, storage);
  const changes = createEmitter<void>();
  const matches = createEmitter<RefereeMessage>();
  let state: ConnectionState = { status: 'outside', games: null, room: null, error: null };
  let current: Stay | undefined;

  function set(change: Partial<ConnectionState>): void {
    state = { ...state, ...change };
    changes.emit();
  }

  function stop(isForGood: boolean): void {
    // A socket that has yet to give its token leaves no seat to come back to.
    current?.socket?.close(isForGood || !seat.get());
    clearTimeout(current?.timer);
    current = undefined;
    if (isForGood) seat.set(null);
  }

  function goOutside(isForGood: boolean, error: RoomError | null = null): void {
    stop(isForGood);
    set({ status: 'outside', room: null, error });
  }

  function retry(stay: Stay, error: RoomError): void {
    if (performance.now() >= stay.retryUntil || !seat.get()) {
      goOutside(true, state.room && error.code !== 'seatInUse' ? ROOM_LOST : error);
      return;
    }
    // The random part keeps a server's clients from all coming back in one moment.
    stay.timer = setTimeout(() => comeBack(stay), stay.retryMs * (0.5 + Math.random() / 2));
    stay.retryMs = Math.min(stay.retryMs * 2, LONGEST_RETRY_MS);
  }

  function connect(stay: Stay, reservation: Reservation, reconnectionToken?: string): void {
    stay.socket = openSocket(
      base,
      { ...reservation, reconnectionToken },
      {
        onToken: seat.set,
        onRoom: (room) => set({ status: 'inside', room }),
        onMatch: matches.emit,
        onMove(next) {
          stop(true);
          const moved = begin();
          if (moved === current) connect(moved, next);
        },
        onEnd(error) {
          if (error) return goOutside(true, error);
          if (state.status !== 'inside') return retry(stay, UNREACHABLE);
          stay.retryUntil = performance.now() + reservation.reconnectMs;
          stay.retryMs = FIRST_RETRY_MS;
          void comeBack(stay);
          set({ status: 'reconnecting' });
        },
      },
    );
  }

  async function comeBack(stay: Stay): Promise<void> {
    const [code, token = ''] = (seat.get() ?? '').split(':');
    const answer = await ask<Reservation>(`${base}/return`, 'room', { code, token }, RETURN_MS);
    if (stay !== current) return;
    if (!('error' in answer)) return connect(stay, answer, token);
    const { error } = answer;
    if (PASSING.includes(error.code)) retry(stay, error);
    else goOutside(true, error);
  }

  function begin(): Stay {
    const stay = { retryUntil: performance.now() + RESUME_MS, retryMs: FIRST_RETRY_MS };
    current = stay;
    set({ status: 'joining', room: null, error: null });
    return stay;
  }

  return {
    get: () => state,
    subscribe: changes.subscribe,
    onMatch: matches.subscribe,
    async loadGames() {
      if (state.error) set({ error: null });
      type Offers = { protocol: number; games: GameOffer[] };
      const answer = await ask<Offers>(`${base}/games`, 'protocol');
      if ('error' in answer) set({ error: answer.error });
      else set(answer.protocol === PROTOCOL ? { games: answer.games } : { error: OTHER_VERSION });
    },
    async enter(entry, { name, token }) {
      stop(true);
      const stay = begin();
      const code = 'code' in entry && entry.code !== undefined && { code: cleanCode(entry.code) };
      const body = { ...entry, ...code, name, token };
      const answer = await ask<Reservation>(`${base}/enter`, 'room', body);
      if (stay !== current) return;
      if ('error' in answer) goOutside(true, answer.error);
      else connect(stay, answer);
    },
    resume() {
      if (!seat.get()) return false;
      if (!current) void comeBack(begin());
      return true;
    },
    send(type, message) {
      if (state.status === 'inside') current?.socket?.send(type, message);
    },
    leave: () => goOutside(true),
    close: () => goOutside(false),
  };
}
