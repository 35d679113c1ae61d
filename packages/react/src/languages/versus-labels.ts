/** The strings of `<TetrisVersus>` and of a match's replay. */
export interface TetrisVersusLabels {
  readonly title: string;
  readonly raceTitle: string;
  readonly howToPlay: string;
  readonly howToRace: string;
  readonly gamepads: string;

  readonly you: string;
  readonly bot: string;
  /** Names the player of a recording that is raced. */
  readonly recording: string;
  readonly firstPlayer: string;
  readonly secondPlayer: string;

  readonly botLevel: string;
  /** Names a level of the bot, from 1 to 5. */
  levelName(level: number): string;
  readonly winsNeeded: string;
  /** Says how many rounds a player has won, of those needed. */
  wins(count: number, needed: number): string;
  /** Names the meter of waiting garbage. */
  readonly incoming: string;
  /** Says that a key cannot be bound, because the player of this name has it. */
  keyTaken(key: string, player: string): string;

  /** Says that a player who has reached the limit waits for the other. */
  readonly waiting: string;
  /** These three mark a recorded game that had help. */
  readonly playedByBot: string;
  readonly playedWithHints: string;
  readonly playedWithUndo: string;
  /** Says why a recording that was lost, or left before its finish, cannot be raced. */
  readonly unfinishedRace: string;

  readonly youWin: string;
  readonly youLose: string;
  playerWins(player: string): string;
  readonly draw: string;
  readonly winner: string;
  /** These six say what settled a round, whoever reads them. They take no full stop. */
  readonly wonByGoal: string;
  readonly wonByTopOut: string;
  readonly wonByScore: string;
  readonly equalScores: string;
  readonly sameInstant: string;
  readonly endedEarly: string;
  round(number: number): string;
  readonly finalScore: string;
  readonly attack: string;
  readonly risen: string;
  readonly nextRound: string;
  readonly rematch: string;
  /** Asks before a series that is under way is dropped. `leave` is the answer that drops it. */
  readonly confirmLeave: string;
  readonly leave: string;

  rowsSent(rows: number): string;
  rowsCancelled(rows: number): string;
  rowsIncoming(rows: number): string;
  rowsRisen(rows: number): string;
}
