import type { ReadError } from '@minofall/engine/replay';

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

type PanelText = 'score' | 'lines' | 'level' | 'speed' | 'next' | 'hold' | 'dealt' | 'keys';
type MenuText = 'title' | 'pieces' | 'easy' | 'hard' | 'risingSpeed' | 'mode' | 'manual' | 'auto';
type ButtonText = 'start' | 'resume' | 'playAgain' | 'menu' | 'back' | 'save';
type StatusText = 'gameName' | 'instructions' | 'paused' | 'resumed' | 'gameOver' | 'bossPrompt';
type ScoreText = 'highScores' | 'noScores' | 'rank' | 'name' | 'date' | 'anonymous';
type ScoreNote = 'newScore' | 'notStored' | 'botPlayed';
type MoveText = 'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw';
type CommandText = 'togglePreview' | 'speedUp' | 'pause' | 'end' | 'boss' | 'toggleMode';
type HelpText = 'hint' | 'toggleSound' | 'describe';
type FeatText = 'fourRows' | 'miniTSpin' | 'tSpin' | 'backToBack' | 'perfectClear';
type TurnText = 'onlyAxis' | 'lowerAxis' | 'leftAxis' | 'rightAxis' | 'kicked';
type LockText = 'contactLock' | 'blockedLock' | 'delayLock' | 'hardDropLock';
type ReplayText = 'replay' | 'play' | 'position' | 'playbackSpeed';

/** Every string that a game shows or speaks. */
export interface TetrisLabels
  extends Texts<PanelText | MenuText | ButtonText | StatusText | ScoreText | ScoreNote>,
    Texts<MoveText | CommandText | HelpText | FeatText | TurnText | LockText | ReplayText> {
  /** The language tag for `lang`, and for number and date formats. */
  readonly locale: string;
  /** Names for keys by `KeyboardEvent.code`. Letters and digits need none. */
  readonly keyNames: Readonly<Record<string, string>>;
  piece(name: string): string;
  combo(count: number): string;
  rowsCleared(rows: number, points: number): string;
  /** Explains points that are the rows squared, times the speed. */
  rowsSquared(rows: number, speed: number, points: number): string;
  pushedOut(columns: number): string;
  result(score: number, lines: number): string;
  spokenPosition(position: SpokenPosition): string;
  /** Says why a replay cannot be opened. The error's own message is in English. */
  replayError(error: ReadError): string;
}

/** A count with the noun form that the language wants for it, such as "2 rows". */
export function counted(
  locale: string,
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
  return `${count.toLocaleString(locale)} ${form}`;
}

/** The label for a rule set's option or value, or the word itself where there is none. */
export function labelFor(labels: TetrisLabels, word: unknown): string {
  const label = labels[word as keyof TetrisLabels];
  return typeof label === 'string' ? label : String(word);
}
