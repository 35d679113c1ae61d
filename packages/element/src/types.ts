// The package's types. They are made from the props of the components, whose comments come along.
import type { RetroOptions, ZenOptions } from '@minofall/engine/variants';
import type { TetrisCell, TetrisHandle, TetrisRules, TetrisState } from '@minofall/react';
import type {
  AttractProps,
  BossProps,
  BotProps,
  CoachProps,
  CoreOptions,
  EffectsProps,
  KeyboardProps,
  ReplayOptions,
  SavesProps,
  ScoresProps,
  SettingsProps,
  SOLO_PROPS,
  SoundProps,
  TetrisLooks,
  VersusOptions,
} from '@minofall/react/internal';

/** `TetrisOptions` has the same, but would bring the types of the whole runtime, and React's. */
export interface BuiltInOptions
  extends CoreOptions,
    KeyboardProps,
    BotProps,
    AttractProps,
    EffectsProps,
    SoundProps,
    BossProps,
    ScoresProps,
    SavesProps,
    SettingsProps,
    CoachProps {}

type AllOptions = BuiltInOptions & VersusOptions;

type CallbackName = Extract<keyof AllOptions, `on${string}`>;

export type Callbacks = Required<Pick<AllOptions, CallbackName>>;

/** Slots take the place of React's elements, and a shadow root needs no options for its styles. */
type LeftOut = 'screens' | 'resultActions' | 'tips' | 'lessons' | 'layer' | 'nonce' | 'unstyled';

type Plain<Options> = Omit<Options, CallbackName | LeftOut | 'renderCell'>;

interface Drawing {
  /** Makes a new SVG element for each block, in place of the built-in shapes. */
  renderCell?: ((cell: TetrisCell) => SVGElement) | undefined;
}

export type Variant =
  | { readonly id: 'retro'; readonly options?: RetroOptions }
  | { readonly id: 'spiteful' }
  | { readonly id: 'zen'; readonly options?: ZenOptions };

export interface GameProps extends Omit<Plain<BuiltInOptions>, 'rules'>, Drawing {
  /**
   * `'classic'`, `'console'`, `'quatris'`, `'modern'`, `'retro'`, `'spiteful'` or `'zen'`; or
   * `{ id, options }`; or a rule set.
   * @default 'classic'
   */
  rules?: TetrisRules | Variant | Variant['id'] | undefined;
  /**
   * Adds a tune, which plays while sound is on. A change starts afresh.
   * @default false
   */
  music?: boolean | undefined;
}

export interface VersusProps
  extends Omit<GameProps, (typeof SOLO_PROPS)[number]>,
    Plain<VersusOptions> {}

export interface ReplayProps
  extends Plain<Partial<ReplayOptions> & TetrisLooks & EffectsProps & CoachProps>,
    Drawing {}

/** A call waits until the element is on a page, with the code that its attributes need. */
interface Methods extends Omit<TetrisHandle, 'undo' | 'redo' | 'focus' | 'getState' | 'getTime'> {
  /** Gives the game the keyboard, and never scrolls the page. */
  focus(options?: FocusOptions): void;
  /** The state of the game, or `undefined` while calls wait. */
  getState(): TetrisState | undefined;
  /** Whole milliseconds of play in the current game, or `undefined` while calls wait. */
  getTime(): number | undefined;
}

type Base = Omit<HTMLElement, 'focus'>;

/** A whole game. */
export interface MinofallGameElement
  extends Base,
    Omit<GameProps, 'undo'>,
    Methods,
    Pick<TetrisHandle, 'redo'> {
  /** Call it to take back the last piece. Set it to `true` to allow that, in a game that is not ranked. */
  get undo(): () => void;
  set undo(isAllowed: boolean | undefined);
}

/** A whole game against up to three bots, a friend or a recording. */
export interface MinofallVersusElement extends Base, VersusProps, Methods {}

/** Shows a recorded game or match, with play, pause, speed and a seek bar. */
export interface MinofallReplayElement extends HTMLElement, ReplayProps {}

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : '';

type EventName<Callback> = Callback extends `on${infer Name}`
  ? `minofall${KebabCase<Name>}`
  : never;

/** The events by name. Each has what its callback would get as its `detail`. */
export type MinofallEvents = {
  [Name in CallbackName as EventName<Name>]: CustomEvent<
    Parameters<NonNullable<Callbacks[Name]>>[0]
  >;
};

declare global {
  interface HTMLElementTagNameMap {
    'minofall-game': MinofallGameElement;
    'minofall-versus': MinofallVersusElement;
    'minofall-replay': MinofallReplayElement;
  }
  // The events bubble, so any element, the document or the window can hear them.
  interface GlobalEventHandlersEventMap extends MinofallEvents {}
}
