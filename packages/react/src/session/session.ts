import type { Cell, Game, GameEvent, GameState, GameStatus, RuleSet } from '@minofall/engine';
import type { TetrisCommand } from '../input/keymap';
import { coreLabels } from '../labels/english/core';
import type { TetrisLabels } from '../labels/labels';
import type { ScoreRow } from '../storage/scores';
import type { Cleanup } from './dom';
import type { Feature, LoadedFeatures } from './features';
import type { TetrisMode, TetrisOptions } from './options';
import { nextGameOptions, type Picks, readyState } from './setup';
import { createEmitter, createStore, type Emitter, type Store } from './store';

/** `'ready'` is the start screen, before there is a game. */
export type TetrisStatus = 'ready' | GameStatus;

/** The engine's state, with what the component adds to it. */
export interface TetrisState extends Omit<GameState, 'status'> {
  readonly status: TetrisStatus;
  /** The rules of the game in play, or of the next one. */
  readonly rules: RuleSet;
  readonly mode: TetrisMode;
}

/** What the parts show besides the game. */
export interface View {
  /** The props as last rendered. */
  readonly options: TetrisOptions;
  readonly features: LoadedFeatures;
  readonly labels: TetrisLabels;
  /** Whether anyone has come to play, or to see the scores. */
  readonly isInUse: boolean;
  readonly picks: Picks;
  readonly soundOn: boolean;
  readonly cover: 'scores' | 'boss' | null;
  readonly isVisible: boolean;
  readonly hasGamepad: boolean;
  /** Whether the bot has had a hand in this game. */
  readonly assisted: boolean;
  /** Where the bot means to put the piece. */
  readonly target: readonly Cell[] | null;
  readonly caption: string;
  /** The row that the last game earned in the high scores. */
  readonly newRow: ScoreRow | null;
}

export type SessionEvent = GameEvent | { readonly type: 'start' | 'hint' | 'describe' };

/** One mounted game and all around it. It does nothing until it is connected to an element. */
export interface Session {
  /** The newest props, for callbacks and for the next game. */
  options: TetrisOptions;
  /** A replay is only watched: it takes no input and never pauses by itself. */
  readonly isReplay: boolean;
  readonly state: Store<TetrisState>;
  readonly view: Store<View>;
  readonly events: Emitter<SessionEvent>;
  /** Finished games whose scores are yet to be stored. */
  readonly unranked: Game[];
  root: HTMLElement | null;
  game: Game | null;
  unwatchGame?: Cleanup | undefined;
  /** Plays time in auto mode, once the bot has loaded. */
  advanceWithBot?: ((ms: number) => void) | undefined;
  /** Gets the first look at each key, and tells whether it has taken it. */
  guardKey?: ((event: KeyboardEvent, command: TetrisCommand | undefined) => boolean) | undefined;
  /** Brings the game up to this instant, ahead of an input. */
  catchUp?: (() => void) | undefined;
  /** Whether the player has touched the game, which browsers ask before any sound. */
  hadGesture?: boolean;
  resumesAfterBoss?: boolean;
}

export function modeOf(options: TetrisOptions): TetrisMode {
  return options.mode ?? (options.attract ? 'auto' : 'manual');
}

/** English stands in for what the host leaves out. Each feature brings the strings that it uses. */
function labelsOf({ labels = {} }: TetrisOptions, features: LoadedFeatures): TetrisLabels {
  const english = Object.values(features).map((feature) => feature.labels);
  const given = Object.entries(labels).filter(([, label]) => label !== undefined);
  const keyNames = { ...coreLabels.keyNames, ...labels.keyNames };
  return Object.assign({}, coreLabels, ...english, Object.fromEntries(given), { keyNames });
}

export function refreshLabels({ options, view }: Session, features = view.get().features): void {
  view.set({ features, labels: labelsOf(options, features) });
}

export function createSession(options: TetrisOptions, replay?: Feature): Session {
  const { game } = options;
  const features: LoadedFeatures = replay ? { replay } : {};
  const shown = game
    ? { ...game.getState(), rules: game.settings.rules }
    : { ...readyState(nextGameOptions(options, {})), status: 'ready' as const };
  return {
    options,
    isReplay: !!replay,
    state: createStore<TetrisState>({ ...shown, mode: modeOf(options) }),
    view: createStore<View>({
      options,
      features,
      labels: labelsOf(options, features),
      isInUse: false,
      picks: {},
      soundOn: !!options.sound,
      cover: null,
      isVisible: true,
      hasGamepad: false,
      assisted: false,
      target: null,
      caption: '',
      newRow: null,
    }),
    events: createEmitter(),
    unranked: [],
    root: null,
    game: game ?? null,
  };
}

/** Whether a person's input moves the pieces now. */
export function isHandPlaying({ state, isReplay }: Session): boolean {
  const { status, mode } = state.get();
  return status === 'playing' && mode === 'manual' && !isReplay;
}

/** Whether the bot is playing for show, with nobody watching closely. */
export function isAttracting({ options, state }: Session): boolean {
  return !!options.attract && state.get().mode === 'auto';
}

/** Calls `listener` now, and after every change of the game or the view. */
export function watch(session: Session, listener: () => void): Cleanup {
  const stops = [session.state.subscribe(listener), session.view.subscribe(listener)];
  listener();
  return () => {
    for (const stop of stops) stop();
  };
}
