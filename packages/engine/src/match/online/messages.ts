// What a referee and its clients say to each other. All of it is plain JSON, and times are whole
// milliseconds from the start of the match.
import type { Change } from '../../game/input-log';

/** An entry of a log. The code stands for a key or an action, and saves most of the bytes. */
export type PackedEntry = readonly [time: number, change: number | Change];

/** The entries of a log from the index `from` on, and the time that its game has then reached. */
export interface LogPart {
  readonly from: number;
  readonly entries: readonly PackedEntry[];
  readonly time: number;
}

/** What a player sends: how their game has gone on. */
export interface Report extends LogPart {
  /** It grows each time the referee takes the board over, which voids the reports still on their way. */
  readonly epoch: number;
}

/** Rows for a player's log to take. */
export interface GarbageMessage {
  readonly type: 'garbage';
  /** Counts this player's batches from 0. A log takes them in that order. */
  readonly number: number;
  readonly rows: number;
  /** The game time at which they were sent. A log cannot take them before it. */
  readonly time: number;
}

/** How the boards have gone on. Everyone gets the same. */
export interface UpdateMessage {
  readonly type: 'update';
  readonly time: number;
  readonly boards: readonly (readonly [
    side: number,
    from: number,
    time: number,
    ...PackedEntry[],
  ])[];
  /** Left out unless they have changed. */
  readonly places?: readonly (number | null)[];
}

/** The whole match so far: for a client that joins or comes back, and for all at the end. */
export interface SyncMessage {
  readonly type: 'sync';
  /** Below 0 during the countdown. */
  readonly time: number;
  /** The options of the match, as a replay spells them. */
  readonly game: Readonly<Record<string, unknown>>;
  readonly boards: readonly LogPart[];
  readonly places: readonly (number | null)[];
  /** Only the last message has it, and then the match is over. */
  readonly replay?: string;
  /** The receiver's own board. Left out for a spectator, and where the message goes to all. */
  readonly own?: {
    readonly side: number;
    readonly epoch: number;
    readonly garbage: readonly GarbageMessage[];
  };
}

/** What a referee sends. Pass each on as it is, and in order. */
export type RefereeMessage = SyncMessage | UpdateMessage | GarbageMessage;
