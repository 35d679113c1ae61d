// What the scoreboard needs from the place where scores are kept: storage, or the host's server.
import type { Game } from '@minofall/engine';
import type { Cleanup } from '../../runtime/dom';
import type { Progress, Table } from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';

/** The row of one game. It is stored at once, so that it survives if the player never names it. */
export interface Entry {
  readonly row: TetrisScore;
  progress(): Progress;
  rename(name: string): void;
  /** Ends the naming. */
  submit(): void;
  /** Begins the naming again. An entry that has gone to a server has no such method. */
  reopen?(): void;
}

export interface ScoreKeeper {
  /** The key of its outbox, which tells one score source from another. It is empty for storage. */
  readonly outbox: string;
  /** A table as it is known now. */
  read(table: string): Table;
  /** Brings a table up to date, as it comes on screen. */
  open(table: string): void;
  /** Returns `null` for a row that is not worth keeping. */
  add(table: string, row: TetrisScore, game: Game): Entry | null;
  /** Tries again whatever has failed. */
  retry(table: string): void;
  /** `onChange` is called whenever a table or an entry may have changed. */
  connect(
    window: Window,
    onChange: () => void,
    onRefusal: (id: string, reason: string) => void,
  ): Cleanup;
}
