// What the scoreboard needs from the place where scores are kept: storage, or the host's server.
import type { Game } from '@minofall/engine';
import type { Cleanup } from '../../runtime/dom';
import type { EntryStatus, Table } from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';
import type { Subscribable } from '../../runtime/store';

/** The row of one game. It is stored at once, so that it survives if the player never names it. */
export interface Entry {
  readonly row: TetrisScore;
  /** The id of the score source that it is for, if any. */
  readonly sourceId?: string | undefined;
  status(): EntryStatus;
  /** Why a server refused it. */
  reason?(): string | undefined;
  rename(name: string): void;
  /** Ends the naming. */
  submit(): void;
  /** Begins the naming again. An entry that has gone to a server has no such method. */
  reopen?(): void;
}

/** It tells its listeners whenever a table or an entry may have changed. */
export interface ScoreKeeper extends Subscribable<void> {
  /** A table as it is known now. */
  read(table: string): Table;
  /** Brings a table up to date, as it comes on screen. */
  open(table: string): void;
  /** Returns `null` for a row that is not worth keeping. */
  add(table: string, row: TetrisScore, game: Game): Entry | null;
  /** Tries again whatever has failed. */
  retry(table: string): void;
  /** `onRefusal` gets the id of each entry that a server refuses. */
  connect(window: Window, onRefusal: (id: string, reason: string) => void): Cleanup;
}
