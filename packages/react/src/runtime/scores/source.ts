/** A row of a table of high scores. */
export interface TetrisScore {
  readonly name: string;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** Milliseconds to the goal. Only the rows of a game with a goal have it. */
  readonly time?: number | undefined;
  /** ISO 8601. With the score, it tells one row from another. */
  readonly date: string;
  /** The `id` of its entry, by which the player's row is found if the server sets its own date. */
  readonly id?: string | undefined;
}

/** A result on its way to a server. It is plain data, and a player can forge all of it. */
export interface TetrisScoreEntry extends TetrisScore {
  /** The same at every try, so that a server can ignore an entry that it already has. */
  readonly id: string;
  /** Names the kind of game. `load` gets the same text. */
  readonly table: string;
  /** For `verifyReplay`. */
  readonly replay: string;
  /** The seed of its game, by which a server finds the one that it gave out. */
  readonly seed: string;
}

/** High scores that are kept on a server. A request is given up after 15 s, and `signal` aborts. */
export interface TetrisScoreSource {
  /** Names this source. Unsent entries, and the player's last name, are stored under it. */
  readonly id: string;
  /** The rows to show, best first. */
  load(table: string, options: { readonly signal: AbortSignal }): Promise<readonly TetrisScore[]>;
  /**
   * If it rejects, or gives a `Response` that is no receipt, the entry is kept and sent again.
   * `{ refused: 'a reason' }` is final, and the player is shown the reason.
   */
  save(entry: TetrisScoreEntry, options: { readonly signal: AbortSignal }): Promise<unknown>;
  /** `false` sends each entry at once, with an empty name. */
  readonly askName?: boolean | undefined;
}
