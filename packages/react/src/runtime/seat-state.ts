import type { Game, GameEvent, GameState, GameStatus, RuleSet } from '@minofall/engine';
import type { TetrisCommand } from './commands';
import type { TetrisMode } from './options';
import type { PreferenceValues } from './preferences';
import { emptyBoardOf, nextSetup } from './setup';

/** `'ready'` is the start screen, before there is a game. */
export type TetrisStatus = 'ready' | GameStatus;

/** The engine's state, with what the component adds to it. */
export interface TetrisState extends Omit<GameState, 'status'> {
  readonly status: TetrisStatus;
  /** The rules of the game in play, or of the next one. */
  readonly rules: RuleSet;
  readonly mode: TetrisMode;
}

export type Screen = 'start' | 'scores' | 'pause' | 'result';

/** The side of a seat that no move changes. */
export interface SeatView {
  readonly status: TetrisStatus;
  readonly screen: Screen | null;
  /** `null` on the start screen, and for a replay. */
  readonly game: Game | null;
  /** Whether the bot has played any of this game or given a hint. */
  readonly isAssisted: boolean;
  /** A suspended game is paused with no screen, for whoever suspended it to cover. */
  readonly isSuspended: boolean;
  /** Time passes only for a game that is in sight. */
  readonly isInSight: boolean;
}

export type SeatEvent =
  | GameEvent
  | { readonly type: 'start'; readonly isRestored: boolean }
  | { readonly type: 'quit' }
  | { readonly type: 'command'; readonly command: TetrisCommand };

/** What a seat needs in order to show a game. A `Game` has it, and so has a replay's player. */
export type GameSource = Pick<Game, 'settings' | 'getState' | 'subscribe' | 'onEvent'>;

/** The screen that each status begins with. */
export const SCREENS: Record<TetrisStatus, Screen | null> = {
  ready: 'start',
  playing: null,
  paused: 'pause',
  over: 'result',
};

/** With no source, this is the empty board of the next game. */
export function stateOf(source: GameSource | null, preferences: PreferenceValues): TetrisState {
  const { props, choices, mode } = preferences;
  if (source) return { ...source.getState(), rules: source.settings.rules, mode };
  const setup = nextSetup(props, choices.picks);
  return { ...emptyBoardOf(setup), status: 'ready', rules: setup.rules, mode };
}
