import type {
  Game,
  GameEvent,
  GameOverEvent,
  GameStats,
  Goal,
  KeyRepeat,
  Limit,
  LineClearEvent,
  PiecePictures,
} from '@minofall/engine';
import type { AsyncBot, Bot, BotOptions, WorkerLike } from '@minofall/engine/bot';
import type { ReactNode } from 'react';
import type { TetrisLabels } from '../labels/labels';
import type { TetrisLanguage } from '../labels/languages';
import type { TetrisKeymap } from './commands';
import type { TetrisRules } from './rules';
import type { TetrisScoreSource } from './score-source';
import type { TetrisSettings, TetrisSettingsGroups } from './settings';
import type { TetrisStorage } from './storage';

/** Who plays: a person, or the bot. */
export type TetrisMode = 'manual' | 'auto';

/** The options of the built-in bot. The player can switch its `style` too. */
export interface TetrisBotOptions extends BotOptions {
  /**
   * Starts a worker whose script is `@minofall/engine/bot-worker`, for the bot to think in. Without
   * one, the `'attack'` style thinks no harder than `'normal'`.
   */
  readonly worker?: (() => WorkerLike) | undefined;
}

/** `'system'` is light or dark, as the device prefers. */
export type TetrisTheme = 'system' | 'light' | 'dark' | 'terminal';

/** What `renderCell` is told about the block that it draws. */
export interface TetrisCell {
  /** The name of its piece. */
  readonly name: string;
  /** Its place in the palette: 1 to 7, or 0 for garbage and a starting `board`. It is `currentColor`. */
  readonly color: number;
  /** Later releases may add places. */
  readonly place: 'stack' | 'falling' | 'ghost' | 'preview';
  /** The side of its box, in SVG units. */
  readonly size: number;
}

/** Elements that stand in for the built-in screens. `null` shows none. */
export interface TetrisScreens {
  readonly start?: ReactNode;
  readonly pause?: ReactNode;
  readonly result?: ReactNode;
}

/** How a game ended. */
export interface TetrisResult extends Omit<GameOverEvent, 'type'> {
  /** Whether the bot played any of it or gave a hint, or the player used undo. */
  readonly assisted: boolean;
  /** Its time, pieces, keys and clears. */
  readonly stats: GameStats;
  /** The finished game, with its rules and seed in `settings`. */
  readonly game: Game;
  /** The replay as URL-safe text. Rejects for a game with no recording, as in attract mode. */
  getReplay(): Promise<string>;
}

/** Something that could not be loaded or stored. Play goes on. */
export interface TetrisFailure {
  /** Later releases may add codes. */
  readonly code:
    | 'botNotLoaded'
    | 'savesNotLoaded'
    | 'gameNotLoaded'
    | 'gameNotSaved'
    | 'scoresNotLoaded'
    | 'scoreNotSaved'
    | 'scoreNotSent'
    | 'settingsNotLoaded'
    | 'settingsNotSaved';
  /** A sentence in English. */
  readonly message: string;
  /** The error behind it. */
  readonly cause: unknown;
}

/** How a game looks. All of these are live. */
export interface TetrisLooks {
  /** The colours and block style. Follows the device by default, and with `'inherit'` the page. */
  theme?: TetrisTheme | 'inherit' | undefined;
  /** The language of all that is shown or spoken; English by default. */
  language?: TetrisLanguage | undefined;
  /** Replaces any of the language's strings. */
  labels?: Partial<TetrisLabels> | undefined;
  /** Marks each kind of piece with a pattern, as well as its colour. */
  patterns?: boolean | undefined;
  /** Draws each block in SVG, in place of the built-in shapes. It may be a component. */
  renderCell?: ((cell: TetrisCell) => ReactNode) | undefined;
  /** Puts the styles in this cascade layer, so that classes in later layers win over them. */
  layer?: string | undefined;
  /** The nonce for the `<style>` element, under a content security policy. */
  nonce?: string | undefined;
  /** Renders no `<style>` element. Import `styles.css`, or bring your own. */
  unstyled?: boolean | undefined;
}

/** The props that `<Tetris>` and `<TetrisRoot>` share. */
export interface TetrisOptions extends TetrisLooks {
  /** A rule set, its name, or `{ id, options }`; `'classic'` by default. Read at the start. */
  rules?: TetrisRules | undefined;
  /** Classic: the 7 tetrominoes, all 29 shapes of 1–5 cells, or your own. Read at the start. */
  pieces?: 'easy' | 'hard' | PiecePictures | undefined;
  /** Classic: the starting speed, 1 to 10. Read when a game starts. */
  speed?: number | undefined;
  /** Classic: adds one to the speed every 10 rows. Read when a game starts. */
  risingSpeed?: boolean | undefined;
  /** Makes every game deal the same pieces. Read when a game starts. */
  seed?: number | string | undefined;
  /** The bottom rows at the start, `#` filled and `.` empty. Read when a game starts. */
  board?: readonly string[] | undefined;
  /** The names of the first pieces. Read when a game starts. */
  queue?: readonly string[] | undefined;
  /** Multiplies the speed of gravity and lock delay, 0.25 to 4. Read when a game starts. */
  pace?: number | undefined;
  /** `false` is step mode: pieces fall only on a key. Read when a game starts. */
  gravity?: boolean | undefined;
  /** How held keys repeat, in ms; `{ delay: 167, rate: 33 }` by default. Read at the start. */
  repeat?: KeyRepeat | undefined;
  /** What wins the game, such as `{ lines: 40 }`. Read when a game starts. */
  goal?: Goal | undefined;
  /** What ends it otherwise: `{ time }` in ms, or `{ pieces }`. Read when a game starts. */
  limit?: Limit | undefined;
  /** Lets the player take pieces back, after which the game is not ranked. Read at the start. */
  undo?: boolean | undefined;
  /** Counts down from 3 before a game. By default, only before a timed one. Read at the start. */
  countdown?: boolean | undefined;
  /** A game from `createGame` to show and run, in place of the props above. */
  game?: Game | undefined;

  /** Who plays. The player can switch too. */
  mode?: TetrisMode | undefined;
  /** `false` takes away auto play and hints. Or the options of `createBot`, or your own bot. */
  bot?: boolean | TetrisBotOptions | Bot | AsyncBot | undefined;
  /** The bot plays by itself, again and again, without taking focus or speaking. */
  attract?: boolean | undefined;
  /** Skips the start screen. It does not take focus: add `autoFocus` for that. */
  autoStart?: boolean | undefined;
  /** Takes the keyboard focus on mount, or when the dialog that it is in opens. */
  autoFocus?: boolean | undefined;
  /** `true` holds the game paused. With `onPausedChange`, you alone decide when it pauses. */
  paused?: boolean | undefined;
  /** Hides the pieces during a pause. By default, only those of a timed game. */
  hideWhenPaused?: boolean | undefined;
  /** `false` takes the choices off the start screen. */
  menu?: boolean | undefined;
  /** Your own start, pause or result screen. */
  screens?: TetrisScreens | undefined;
  /** Replaces the keys of any command, as lists of `KeyboardEvent.code` values. */
  keymap?: TetrisKeymap | undefined;
  /** `false` takes the settings screen away. An object hides groups, as in `{ pace: false }`. */
  settings?: boolean | TetrisSettingsGroups | undefined;
  /** The settings that a player starts with, and that a reset goes back to. */
  defaultSettings?: TetrisSettings | undefined;
  /** Offers a key that outlines the bot's choice. A game with hints is not ranked. */
  hint?: boolean | undefined;
  /** Whether captions explain the bot's play. On by default, but for attract mode. */
  captions?: boolean | undefined;
  /** `true` turns sound on and `false` rules it out. Unset, it is off until the player asks. */
  sound?: boolean | undefined;
  /** What the boss screen covers; the component by default. */
  bossCovers?: 'component' | 'window' | undefined;

  /** `false` turns the high scores off. */
  highScores?: boolean | undefined;
  /** Loads the high scores from your server and sends results there, in place of storage. */
  scoreSource?: TetrisScoreSource | undefined;
  /** The storage key of the high scores; `'minofall.scores'` by default. */
  scoresKey?: string | undefined;
  /** Keeps the game in play and the choices of the start screen under this storage key. */
  persistKey?: string | undefined;
  /** Where scores, saves and settings go; `localStorage` by default. */
  storage?: TetrisStorage | undefined;

  /** A new game has started. */
  onStart?: ((game: Game) => void) | undefined;
  /** Rows were removed. */
  onLineClear?: ((event: LineClearEvent) => void) | undefined;
  /** A game is over, or was ended early. Not called for a game quit from the boss screen. */
  onGameOver?: ((result: TetrisResult) => void) | undefined;
  /** Every event of the engine. */
  onEvent?: ((event: GameEvent) => void) | undefined;
  /** The player, or the loss of focus, wants the game paused or resumed. */
  onPausedChange?: ((paused: boolean) => void) | undefined;
  /** The mode has changed, other than by the `mode` prop. */
  onModeChange?: ((mode: TetrisMode) => void) | undefined;
  /** Sound has gone on or off, other than by the `sound` prop. */
  onSoundChange?: ((isOn: boolean) => void) | undefined;
  /** The player has changed a setting in this game. It gets all that the player has set. */
  onSettingsChange?: ((settings: TetrisSettings) => void) | undefined;
  /** Code or the player's data could not be loaded or stored. Called once, until it works again. */
  onFailure?: ((failure: TetrisFailure) => void) | undefined;
}
