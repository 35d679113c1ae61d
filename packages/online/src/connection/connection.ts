// A page's link to a server, with no React and no game in it.
import type { ClientMessages, GameOffer, RoomError, RoomState } from '@minofall/engine/internal';
import type { RefereeMessage } from '@minofall/engine/match';

/** Who asks to come in. */
interface Guest {
  /** The name that the player would like. The server may give another. */
  readonly name?: string | undefined;
  /** Goes to the server's `admit` hook, and nowhere else. */
  readonly token?: string | undefined;
}

/** A way into a room. Without `game`, it is the server's first. */
export type Entry =
  | { readonly kind: 'quick'; readonly game?: string | undefined }
  | { readonly kind: 'make'; readonly game?: string | undefined }
  | { readonly kind: 'join'; readonly code: string }
  /** Without a code, any quick match that is being played. */
  | { readonly kind: 'watch'; readonly code?: string | undefined };

export interface ConnectionState {
  /**
   * `outside` is in no room. While `reconnecting`, `room` is as it last was. Someone who waits alone
   * in a quick match may be moved to another, and is `joining` again on the way.
   */
  readonly status: 'outside' | 'joining' | 'inside' | 'reconnecting';
  /** What the server offers; `null` until `loadGames` has had its answer. */
  readonly games: readonly GameOffer[] | null;
  readonly room: RoomState | null;
  /** Why the last call failed, or the room was lost. The next call clears it. */
  readonly error: RoomError | null;
}

/** No method throws or rejects: a failure is in the state. */
export interface Connection {
  get(): ConnectionState;
  subscribe(listener: () => void): () => void;
  /** The messages of the round that `room.round` names. A `sync` comes first, and after each return. */
  onMatch(listener: (message: RefereeMessage) => void): () => void;
  loadGames(): void;
  /** Leaves any room, and enters another. */
  enter(entry: Entry, guest: Guest): void;
  /** Goes back to the seat that this tab had before a reload. Returns `false` if it had none. */
  resume(): boolean;
  /** Does nothing unless the status is `inside`. */
  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void;
  /** Gives up the seat. */
  leave(): void;
  /** Closes the socket, as a reload would. The seat is kept for `resume`, for as long as the server waits. */
  close(): void;
}
