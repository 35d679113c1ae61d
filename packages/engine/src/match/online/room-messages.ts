// What `@minofall/server` and `@minofall/online` say to each other about a room. It is here
// because the engine is all that both depend on.
import type { GameSettings } from '../../game/settings';
import type { RuleOptions } from '../../rules/rule-set';
import type { RefereeMessage, Report } from './messages';

/** Raise it with any change here, in `messages.ts`, or in how a game plays. */
export const PROTOCOL = 1;

/** The most wins that a room's series can need. */
export const MAX_WINS = 9;

/** No two of these look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 8 or B, G, U or V. */
export const CODE_ALPHABET = 'ACDEFHJKMNPQRTWXY34679';

/** It makes 44 bits. */
export const CODE_LENGTH = 10;

/** A game that a server offers. */
export interface GameOffer {
  /** The key that the server lists it under. */
  readonly name: string;
  /** What players read, if the host gave one. */
  readonly title?: string;
  /** The id of its rule set, which a client must have. */
  readonly rules: string;
  readonly ruleOptions: RuleOptions;
  /** What a page needs to show the game before a round. The seed and the queue stay on the server. */
  readonly settings: Pick<GameSettings, 'board' | 'pace' | 'gravity' | 'goal' | 'limit'>;
}

/** Someone with a seat in a room. */
export interface RoomPlayer {
  /** The same for as long as they are in the room. It is no secret, and opens nothing. */
  readonly id: string;
  /** Plain text. It is empty for a player who gave none. */
  readonly name: string;
  readonly isReady: boolean;
  readonly isConnected: boolean;
  /** The rounds won in the series that is under way, or has just ended. */
  readonly wins: number;
}

/** The round that is being played, or the last one. */
export interface RoomRound {
  /** Counts the room's rounds from 1, through all its series. */
  readonly id: number;
  /** Counts the rounds of the series from 1. */
  readonly number: number;
  /** Who has each board. One who has left stays in this list. */
  readonly sides: readonly RoomPlayer[];
  /** Whether it is over and has settled the series, so that what follows is a rematch. */
  readonly isFinal: boolean;
}

/** How a room stands, as one client sees it. */
export interface RoomState {
  readonly code: string;
  readonly kind: 'quick' | 'private';
  /** In the `lobby` no series is under way. A series goes from `round` to `break` and back. */
  readonly phase: 'lobby' | 'round' | 'break';
  readonly game: string;
  readonly winsNeeded: number;
  readonly players: readonly RoomPlayer[];
  readonly spectators: number;
  /** The receiver's id. A spectator's is not among the `players`. */
  readonly you: string;
  /** Whether the receiver came to play during a series. They watch, and get a seat when it ends. */
  readonly isWaiting: boolean;
  /** The id of the one who may change the game and remove players. A quick match has none. */
  readonly maker: string | null;
  /** Milliseconds until the next round's countdown begins by itself, if it will. */
  readonly startsIn: number | null;
  readonly round: RoomRound | null;
}

/** What a client sends, by type. */
export interface ClientMessages {
  readonly ready: boolean;
  readonly setup: { readonly game?: string; readonly winsNeeded?: number };
  readonly remove: string;
  /** `round` is the `id` of the round, so that a late report cannot reach the next one. */
  readonly report: Report & { readonly round: number };
}

/** What a server sends, by type. A round's `room` message comes before its first `match` message. */
export interface ServerMessages {
  readonly room: RoomState;
  readonly match: RefereeMessage;
  /** Sent each `BEAT_MS` between rounds, so that silence always means a lost connection. */
  readonly beat: null;
  /** The last message to a client that is dropped. */
  readonly error: RoomError;
  /** The last message to someone who waits alone in a quick match: a seat in one where others wait. */
  readonly move: Reservation;
}

export const BEAT_MS = 1000;

/** Either end takes a connection for lost when it has heard nothing for more beats than this. */
export const MAX_SILENT_BEATS = 4;

/** The answer to `POST /enter` and `POST /return`: where to open a socket, in Colyseus's terms. */
export interface Reservation {
  readonly room: {
    readonly name: string;
    readonly roomId: string;
    readonly processId: string;
    readonly publicAddress?: string | undefined;
  };
  readonly sessionId: string;
  /** How long the server keeps a seat whose connection has dropped. */
  readonly reconnectMs: number;
}

/** Why a client cannot get into a room, or is out of it. Later releases may add codes. */
export type RoomErrorCode =
  /** No answer: the server is down, or does not allow this page's origin. */
  | 'unreachable'
  | 'version'
  | 'serverFull'
  | 'shuttingDown'
  | 'notAdmitted'
  | 'noSuchRoom'
  | 'roomFull'
  | 'unknownGame'
  | 'nothingToWatch'
  | 'removed'
  | 'idle'
  /** The client passed a limit on the size or rate of messages, or on work. */
  | 'overLimit'
  | 'invalid'
  /** The seat's own connection is alive, as when a tab has been duplicated. */
  | 'seatInUse'
  /** The room has gone, with the process that ran it, or the seat was not kept that long. */
  | 'roomLost';

/** A code for programs, and a sentence in English that names the cause. */
export interface RoomError {
  readonly code: RoomErrorCode;
  readonly message: string;
}
