import type { LockEvent } from '@minofall/engine';
import type { ReadError } from '@minofall/engine/replay';
import type { TetrisVersusLabels } from './versus-labels';

/** Where the falling piece is. Columns count from 1 at the left, rows from 1 at the floor. */
interface SpokenPosition {
  readonly piece: string;
  readonly firstColumn: number;
  readonly lastColumn: number;
  /** The row in which its lowest cell would land. */
  readonly landingRow: number;
  readonly columnHeights: readonly number[];
}

/** Columns or rows that follow one another. For a single one, both numbers are the same. */
export interface SpokenRun {
  readonly first: number;
  readonly last: number;
}

type Texts<Name extends string> = { readonly [Key in Name]: string };

type RootText = 'gameName' | 'instructions' | 'title' | 'bossPrompt';
type PanelText = 'score' | 'lines' | 'level' | 'speed' | 'next' | 'hold' | 'dealt' | 'keys';
type ChoiceText = 'pieces' | 'easy' | 'hard' | 'risingSpeed' | 'mode' | 'manual' | 'auto';
type ButtonText = 'start' | 'resume' | 'playAgain' | 'menu' | 'back' | 'save';
type StatusText = 'paused' | 'resumed' | 'gameOver';
type ScoreText = 'highScores' | 'noScores' | 'rank' | 'name' | 'date' | 'anonymous';
type ScoreNote = 'newScore' | 'notStored' | 'botPlayed';
type MoveText = 'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw';
type GameKeyText = 'togglePreview' | 'speedUp' | 'pause' | 'end';
type OtherKeyText = 'boss' | 'toggleMode' | 'hint' | 'toggleSound' | 'describe';
type FeatText = 'fourRows' | 'miniTSpin' | 'tSpin' | 'backToBack' | 'perfectClear';
type TurnCaption = 'onlyAxis' | 'lowerAxis' | 'leftAxis' | 'rightAxis' | 'kicked';
type LockCaption = 'contactLock' | 'blockedLock' | 'delayLock' | 'hardDropLock';
type ReplayText = 'replay' | 'play' | 'seek' | 'playbackSpeed';
type NoticeText =
  | 'loading'
  | 'tryAgain'
  | 'reloadPage'
  | 'seedNotLoaded'
  | 'botNotLoaded'
  | 'savesNotLoaded'
  | 'gameNotSaved';
type SourceText =
  | 'yourName'
  | 'sending'
  | 'scoreNotSent'
  | 'scoreRefused'
  | 'earlierScoreRefused'
  | 'scoresNotLoaded';
type GoalText = 'goalDig' | 'goalEmptyBoard' | 'go' | 'undo' | 'redo' | 'undoUsed';
type ProgressText = 'linesLeft' | 'scoreLeft' | 'digLeft' | 'cellsLeft' | 'piecesLeft' | 'timeLeft';
type OutcomeText = 'won' | 'timeUp' | 'outOfPieces' | 'toppedOut';
type FigureText = 'time' | 'piecesPerSecond' | 'keysPerPiece' | 'newBest';
type CommandText = 'restart' | 'restartKey' | 'help' | 'readRow' | 'readColumn';
type PromptText =
  'holdToRestart' | 'unrankedWarning' | 'notRanked' | 'confirmEnd' | 'confirmRestart' | 'cancel';
type HelpText =
  | 'howToPlay'
  | 'gestures'
  | 'moveGesture'
  | 'turnGesture'
  | 'lowerGesture'
  | 'dropGesture'
  | 'holdGesture';
type SettingsText =
  | 'settings'
  | 'generalTab'
  | 'handlingTab'
  | 'gamepadTab'
  | 'touchTab'
  | 'reset'
  | 'settingsNotLoaded'
  | 'settingsNotSaved';
type BindingText = 'preset' | 'arrowsPreset' | 'wasdPreset' | 'remove' | 'keyRefused' | 'noGamepad';
type HandlingText =
  | 'repeatDelay'
  | 'repeatRate'
  | 'softDropRate'
  | 'repeatCut'
  | 'instant'
  | 'likeSideways'
  | 'noCut'
  | 'tryHandling';
type ComfortText =
  | 'volume'
  | 'showPatterns'
  | 'sensitivity'
  | 'touchButtons'
  | 'touchLayout'
  | 'rightHanded'
  | 'leftHanded'
  | 'gamePace'
  | 'normalPace'
  | 'slowPace'
  | 'stepMode'
  | 'paceNote';
type StyleText = 'botStyle' | 'surviveStyle' | 'attackStyle' | 'playForPoints';
type PlanCaption = 'planDefend' | 'planDig' | 'planLower' | 'planBuild';
type ReadingText =
  'panels' | 'boardIsEmpty' | 'editName' | 'cannotMove' | 'cannotTurn' | 'cannotHold';

/** Every string that a game shows or speaks. */
export interface TetrisLabels
  extends Texts<RootText | PanelText | ChoiceText | ButtonText | StatusText>,
    Texts<ScoreText | ScoreNote | MoveText | GameKeyText | OtherKeyText>,
    Texts<FeatText | TurnCaption | LockCaption | ReplayText>,
    Texts<ReadingText | StyleText | PlanCaption>,
    Texts<NoticeText | SourceText | GoalText | ProgressText | OutcomeText | FigureText>,
    Texts<CommandText | PromptText | HelpText>,
    Texts<SettingsText | BindingText | HandlingText | ComfortText> {
  /** The language tag for `lang`, and for number and date formats. */
  readonly locale: string;
  readonly rotate180: string;
  /** Replaces any of the strings that only two boards need. */
  readonly versus?: Partial<TetrisVersusLabels>;
  /** Names for keys by `KeyboardEvent.code`. Letters and digits need none. */
  readonly keyNames: Readonly<Record<string, string>>;
  piece(name: string): string;
  combo(count: number): string;
  rowsCleared(rows: number, points: number): string;
  result(score: number, lines: number): string;
  spokenPosition(position: SpokenPosition): string;
  /** Explains points that are the rows squared, times the speed. */
  rowsSquared(rows: number, speed: number, points: number): string;
  pushedOut(columns: number): string;
  /** Says why a replay cannot be opened. The error's own message is in English. */
  replayError(error: ReadError): string;
  planClear(rows: number): string;
  planSpin(rows: number): string;
  /** Says that the bot keeps a column free. It counts from 1 at the left, up to `width`. */
  planWell(column: number, width: number, rows: number): string;
  goalLines(lines: number): string;
  goalScore(score: number): string;
  /** Gets the time as text, such as "2:00". */
  limitTime(time: string): string;
  limitPieces(pieces: number): string;
  /** Says that `count` clears were of this many rows. */
  clears(rows: number, count: number): string;
  /** Gets the best score or time as text. */
  best(result: string): string;
  /** Gets the most characters that a name may have. */
  nameLimit(length: number): string;
  nameTooLong(length: number): string;
  /** Says which columns the piece is in, after a move to the side. */
  spokenColumns(columns: SpokenRun): string;
  /** Says which row the piece's lowest cell is in, after a move down. */
  spokenDescent(row: number): string;
  /** Gets the columns that the piece fills in each of its rows, from the top. */
  spokenShape(rows: readonly (readonly SpokenRun[])[]): string;
  /** Says how many new holes a drop from here would leave, and how many rows it would clear. */
  spokenLanding(holes: number, rows: number): string;
  /** `gaps` are the row's empty columns. */
  spokenRow(row: number, gaps: readonly SpokenRun[]): string;
  /** `holes` are the empty rows under the top of the column. */
  spokenColumn(column: number, height: number, holes: readonly SpokenRun[]): string;
  /** Names the button that gives a command one more key or gamepad button. */
  addBinding(command: string): string;
  pressKey(command: string): string;
  pressButton(command: string): string;
  /** Says what a key or gamepad button does after a change. */
  bound(key: string, command: string): string;
  /** The same, for one that was taken from the command `before`. */
  clash(key: string, command: string, before: string): string;
  /** Says that a key or gamepad button was removed from a command. */
  unbound(key: string, command: string): string;
  /** Says that a command is left with no key or gamepad button. */
  nothingBound(command: string): string;
  /** Names a button of a gamepad that has no standard mapping. They count from 1. */
  padButton(number: number): string;
  /** The same for one way along an axis, where `sign` is "−" or "+". */
  padAxis(number: number, sign: string): string;
  milliseconds(count: number): string;
}

/** A whole table, with nothing left out. */
export type Labels = Required<TetrisLabels>;

/** The label for a rule set's option or value, or the word itself where there is none. */
export function labelFor(labels: Labels, word: unknown): string {
  const label = labels[word as keyof Labels];
  return typeof label === 'string' ? label : String(word);
}

export function nameFeats(labels: Labels, { feats, combo }: LockEvent): string[] {
  return feats.map((feat) => (feat === 'combo' ? labels.combo(combo) : labels[feat]));
}
