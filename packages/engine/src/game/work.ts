/**
 * What each part of the simulation adds to a game's `work`. The units are in proportion to measured
 * CPU time, at about a nanosecond each. They are counted and not timed, so all machines agree.
 */
export const WORK = {
  input: 250,
  /** Going on to the next moment at which something is due, and a fall or key repeat there. */
  tick: 150,
  /** Giving a piece a new column or rotation, apart from its tests. */
  move: 60,
  /** Testing one row of a piece against the board. */
  rowTest: 6,
  /** Looking one row further down, for one row of a piece. */
  rowScan: 2,
  /** Locking a piece and dealing the next. The next three add to it. */
  lock: 2800,
  lockPerRowWritten: 900,
  lockPerBoardRow: 40,
  lockPerKind: 80,
  /** Asking a rule set's own dealer for a piece. Its searches and the next two add to it. */
  deal: 2000,
  dealPerDraw: 20,
  /** For each character of its memory. */
  dealPerCharacter: 20,
  /**
   * In place of `deal`, once a game has made more pieces than it has had key presses. What a dealer's
   * own code costs is not known, so a text may ask for only a few calls beyond one for each input.
   */
  dealWithNoKey: 100_000,
  /** Trying the moves from one position in `lockPlaces`, for each cell of the piece. */
  searchPerCell: 50,
  /** Raising one row of garbage. */
  garbageRow: 1500,
  /** Passing over one batch of waiting garbage. */
  waitingBatch: 40,
  /** Keeping a position for undo. */
  checkpoint: 5500,
} as const;

/** The work of all calls of `lockPlaces` so far. A game is charged for those that its dealer makes. */
export const searchWork = { total: 0 };
