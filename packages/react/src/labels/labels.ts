import type { Feat, LockCause, TurnAxis } from '@minofall/engine';
import type { ReadError } from '@minofall/engine/replay';
import type { TetrisCommand } from '../input/keymap';

/** Where the falling piece is. Columns count from 1 at the left, rows from 1 at the floor. */
export interface SpokenPosition {
  readonly piece: string;
  readonly firstColumn: number;
  readonly lastColumn: number;
  /** The row in which its lowest cell would land. */
  readonly landingRow: number;
  readonly columnHeights: readonly number[];
}

type Texts<Name extends string> = { readonly [Key in Name]: string };

type PanelText = 'score' | 'lines' | 'level' | 'speed' | 'next' | 'hold' | 'keys';
type MenuText = 'title' | 'pieces' | 'easy' | 'hard' | 'risingSpeed' | 'mode' | 'manual' | 'auto';
type RootText = 'gameName' | 'instructions' | 'start' | 'highScores';

/** The strings of the start screen and the panels, and a name for each command. */
export interface CoreLabels extends Texts<PanelText | MenuText | RootText | TetrisCommand> {
  /** The language tag for `lang`, and for number and date formats. */
  readonly locale: string;
  /** Names for keys by `KeyboardEvent.code`. Letters and digits need none. */
  readonly keyNames: Readonly<Record<string, string>>;
}

type ButtonText = 'resume' | 'playAgain' | 'menu' | 'back' | 'save';
type StatusText = 'dealt' | 'paused' | 'resumed' | 'gameOver' | 'bossPrompt';
type ScoreText = 'noScores' | 'rank' | 'name' | 'date' | 'anonymous';
type ScoreNote = 'newScore' | 'notStored' | 'botPlayed';

/** The strings of the other screens, and all that is spoken. */
export interface PlayLabels
  extends Texts<ButtonText | StatusText | ScoreText | ScoreNote | Exclude<Feat, 'combo'>> {
  piece(name: string): string;
  combo(count: number): string;
  rowsCleared(rows: number, points: number): string;
  result(score: number, lines: number): string;
  spokenPosition(position: SpokenPosition): string;
}

/** The captions that explain the bot's play. */
export interface BotLabels
  extends Texts<`${TurnAxis['choice']}Axis` | `${LockCause}Lock` | 'kicked'> {
  /** Explains points that are the rows squared, times the speed. */
  rowsSquared(rows: number, speed: number, points: number): string;
  pushedOut(columns: number): string;
}

/** The strings of `<TetrisReplay>`. */
export interface ReplayLabels extends Texts<'replay' | 'play' | 'seek' | 'playbackSpeed'> {
  /** Says why a replay cannot be opened. The error's own message is in English. */
  replayError(error: ReadError): string;
}

/** Every string that a game shows or speaks. */
export interface TetrisLabels extends CoreLabels, PlayLabels, BotLabels, ReplayLabels {}

/** The label for a rule set's option or value, or the word itself where there is none. */
export function labelFor(labels: TetrisLabels, word: unknown): string {
  const label = labels[word as keyof TetrisLabels];
  return typeof label === 'string' ? label : String(word);
}
