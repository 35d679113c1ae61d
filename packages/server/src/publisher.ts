// Tells a room's members how the room stands, and passes on the referee's messages.
import type { RoomState, ServerMessages } from '@minofall/engine/internal';
import type { RefereeMessage } from '@minofall/engine/match';
import { isConnected, type Member } from './member';
import type { Round } from './round';

/** Players' choices go out at most this often, or one client could have the whole room sent a flood. */
const CHOICES_MS = 100;

export interface Sockets {
  send<Type extends keyof ServerMessages>(to: string, type: Type, body: ServerMessages[Type]): void;
  broadcast(message: RefereeMessage, except: readonly Member[]): void;
}

/** The part of a room's state that is the same for all its members. */
export type SharedState = Omit<RoomState, 'you' | 'isWaiting'>;

export class Publisher {
  readonly #sockets: Sockets;
  #publishedAt = -Infinity;
  #dueAt = Infinity;

  constructor(sockets: Sockets) {
    this.#sockets = sockets;
  }

  /** When `publish` should be called, on the clock of `performance.now`. */
  get dueAt(): number {
    return this.#dueAt;
  }

  noteChange(): void {
    this.#dueAt = 0;
  }

  noteChoice(): void {
    this.#dueAt = Math.min(this.#dueAt, this.#publishedAt + CHOICES_MS);
  }

  /** It also sends the round so far to those who have yet to get it. */
  publish(
    state: SharedState,
    round: Round | undefined,
    members: readonly Member[],
    now: number,
  ): void {
    this.#publishedAt = now;
    this.#dueAt = Infinity;
    for (const member of members.filter(isConnected)) {
      const { id, role, isWelcomed } = member;
      this.#sockets.send(id, 'room', { ...state, you: id, isWaiting: role === 'waiting' });
      if (round && !isWelcomed) this.#sockets.send(id, 'match', round.welcome(member));
      member.isWelcomed = true;
    }
  }

  /** With no receiver, the message is for all `members`. */
  relay(message: RefereeMessage, to: Member | undefined, members: readonly Member[]): void {
    if (!to) {
      const except = members.filter(({ isWelcomed }) => !isWelcomed);
      this.#sockets.broadcast(message, except);
    } else if (to.isWelcomed) {
      this.#sockets.send(to.id, 'match', message);
    }
  }
}
