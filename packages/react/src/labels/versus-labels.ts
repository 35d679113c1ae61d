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

  readonly youWin: string;
  readonly youLose: string;
  playerWins(player: string): string;
  readonly draw: string;
  readonly winner: string;
  round(number: number): string;
  readonly finalScore: string;
  readonly attack: string;
  readonly risen: string;
  readonly nextRound: string;
  readonly rematch: string;

  rowsSent(rows: number): string;
  rowsCancelled(rows: number): string;
  rowsIncoming(rows: number): string;
  rowsRisen(rows: number): string;
}
