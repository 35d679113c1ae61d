// What a seat and a runtime tell of themselves.
import type {
  Action,
  Game,
  GameEvent,
  GameState,
  GameStats,
  GameStatus,
  Goal,
  Limit,
  RuleSet,
} from '@minofall/engine';
import type { GameView } from '@minofall/engine/replay';
import type { TetrisCommand } from './commands';

/** Who plays: a person, or the bot. */
export type TetrisMode = 'manual' | 'auto';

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

export type Scene = Omit<TetrisState, 'piece'>;

/** The figures that are on screen during play, and are not in the state. */
export interface LiveStats extends Pick<GameStats, 'time' | 'pieces'> {
  /** Whether the bot, a hint or an undo has helped. */
  readonly isAssisted: boolean;
}

/** Anything that a board can show: a game, a replay's player or a follower. */
export type GameSource = GameView & Partial<Pick<Game, 'canUndo' | 'canRedo'>>;

export function stateOf(source: GameSource, overrides?: Partial<TetrisState>): TetrisState {
  const { rules, goal = null, limit = null } = source.settings;
  const canUndo = !!source.canUndo?.();
  const canRedo = !!source.canRedo?.();
  return {
    ...source.getState(),
    rules,
    goal,
    limit,
    mode: 'manual',
    countdown: 0,
    canUndo,
    canRedo,
    ...overrides,
  };
}

export function liveStatsOf(source: GameSource): LiveStats {
  const { time, pieces } = source.getStats();
  return { time, pieces, isAssisted: source.getAssists().length > 0 };
}

export type Screen = 'start' | 'pause' | 'result';

/** The screen that each status begins with. */
export const SCREENS: Record<TetrisStatus, Screen | null> = {
  ready: 'start',
  playing: null,
  paused: 'pause',
  over: 'result',
};

/** The part of a runtime's state that no move changes. */
export interface View {
  readonly status: TetrisStatus;
  readonly screen: Screen | null;
  /** The game in the first seat. It is `null` on the start screen, and for a replay. */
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

/** The player tried an action, and it changed nothing. */
export interface Refusal {
  readonly type: 'refusal';
  readonly action: Action;
}

/** The events of the first seat's game, and the runtime's own. Pauses and the end are the round's. */
export type RuntimeEvent =
  | GameEvent
  | Refusal
  /** Someone has asked for a new game. It may have to wait, or give way to a saved one. */
  | { readonly type: 'startWanted' }
  /** Nothing holds the start any more. */
  | { readonly type: 'startDue' }
  /** This game, which goes on from a piece of the current one, is about to take its place. */
  | { readonly type: 'retryDue'; readonly game: Game }
  | { readonly type: 'start'; readonly isRestored: boolean }
  | { readonly type: 'countdown'; readonly count: number }
  | { readonly type: 'quit' }
  /** A server has put the first seat's game in another position, with no key down. */
  | { readonly type: 'takeover' }
  /** The round was dropped under the player's hands, as when its room is lost. It follows `quit`. */
  | { readonly type: 'cutOff' }
  | { readonly type: 'volumeChange' }
  /** A screen shows a win, a personal best or a won series. */
  | { readonly type: 'moment' }
  | { readonly type: 'otherSeat'; readonly seat: number; readonly event: GameEvent }
  /** The game in this seat is over, and the round goes on. */
  | { readonly type: 'seatOver'; readonly seat: number }
  | { readonly type: 'command'; readonly command: TetrisCommand };
