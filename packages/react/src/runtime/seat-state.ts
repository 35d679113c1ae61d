import {
  createGame,
  type Game,
  type GameEvent,
  type GameState,
  type GameStats,
  type GameStatus,
  type Goal,
  type Limit,
  type RuleSet,
} from '@minofall/engine';
import type { TetrisCommand } from './commands';
import type { Seed, TetrisMode } from './options';
import type { PreferenceValues } from './preferences';
import { nextSetup } from './setup';

/** `'ready'` is the start screen, before there is a game. */
export type TetrisStatus = 'ready' | GameStatus;

/** The engine's state, with what the component adds to it. */
export interface TetrisState extends Omit<GameState, 'status'> {
  readonly status: TetrisStatus;
  /** The rules of the game in play, or of the next one. */
  readonly rules: RuleSet;
  readonly goal: Goal | null;
  readonly limit: Limit | null;
  readonly mode: TetrisMode;
  /** 3, 2 and 1 while a game waits for its countdown, and otherwise 0. */
  readonly countdown: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** The figures that are on screen during play. They change in every frame. */
export interface LiveStats extends Pick<GameStats, 'time' | 'pieces'> {
  /** Whether the bot, a hint or an undo has helped. */
  readonly isAssisted: boolean;
}

export type Screen = 'start' | 'pause' | 'result';

/** The part of a seat's state that no move changes. */
export interface SeatView {
  readonly status: TetrisStatus;
  readonly screen: Screen | null;
  /** `null` on the start screen, and for a replay. */
  readonly game: Game | null;
  /** Whether the boss screen covers the game, which is then paused with no pause screen. */
  readonly isSuspended: boolean;
  /** Time passes only while this is true. A person's game that has focus counts, even off screen. */
  readonly isInSight: boolean;
  /** Whether the game is in a dialog of the page, which has its own use for Esc. */
  readonly isInDialog: boolean;
}

/** Commands that wait for the player to confirm them, by a second press or by holding the key. */
export interface Prompts {
  /** A command that waits for a second press, until this game time. */
  readonly warning: { readonly command: TetrisCommand; readonly until: number } | null;
  readonly isHoldingRestart: boolean;
}

export type SeatEvent =
  | GameEvent
  | { readonly type: 'start'; readonly isRestored: boolean }
  /** A start is waiting for the answer of the host's `seed` function. */
  | { readonly type: 'seedWanted'; readonly ask: () => Seed | Promise<Seed> }
  | { readonly type: 'countdown'; readonly count: number }
  | { readonly type: 'quit' }
  | { readonly type: 'volumeChange' }
  /** Something happened on the board of a second person, who shares this seat's sound and speech. */
  | { readonly type: 'rival'; readonly event: SeatEvent }
  /** One side of a match has reached its limit, and the other plays on. */
  | { readonly type: 'wait'; readonly side: 0 | 1 }
  | { readonly type: 'command'; readonly command: TetrisCommand };

/** What a seat needs in order to show a game. A `Game` has it, and so has a replay's player. */
export type GameSource = Pick<
  Game,
  'settings' | 'getState' | 'getStats' | 'subscribe' | 'onEvent'
> &
  Partial<Pick<Game, 'canUndo' | 'canRedo' | 'getAssists'>>;

/** The screen that each status begins with. */
export const SCREENS: Record<TetrisStatus, Screen | null> = {
  ready: 'start',
  playing: null,
  paused: 'pause',
  over: 'result',
};

function describe(source: GameSource, mode: TetrisMode, count: number): TetrisState {
  const { rules, goal = null, limit = null } = source.settings;
  const canUndo = !!source.canUndo?.();
  const canRedo = !!source.canRedo?.();
  const state = source.getState();
  const countdown = state.outcome ? 0 : count;
  return { ...state, rules, goal, limit, mode, countdown, canUndo, canRedo };
}

/** With no source, this is the empty board of the next game, and throws as starting it would. */
export function stateOf(
  source: GameSource | null,
  { props, choices, mode }: PreferenceValues,
  countdown = 0,
): TetrisState {
  if (source) return describe(source, mode, countdown);
  const setup = nextSetup(props, choices.picks);
  const first = describe(createGame({ ...setup, seed: setup.seed ?? 0 }), mode, 0);
  const dealt = first.dealt.map(() => 0);
  return { ...first, status: 'ready', outcome: null, piece: null, next: [], canHold: false, dealt };
}

export function liveStatsOf(source: GameSource | null): LiveStats {
  const { time = 0, pieces = 0 } = source?.getStats() ?? {};
  return { time, pieces, isAssisted: !!source?.getAssists?.().length };
}

/** Whether the host has replaced this screen, or taken it away. */
export function isHostScreen(
  screen: Screen | null,
  { props, hasMenus }: PreferenceValues,
): boolean {
  return !!screen && props.screens?.[screen] !== undefined && (hasMenus || screen === 'pause');
}
