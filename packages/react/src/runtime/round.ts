import type { Clock, Game, GameStatus } from '@minofall/engine';
import type { Pilot as EnginePilot } from '@minofall/engine/bot';
import type { Cleanup } from './dom';
import type { GameSource } from './state';

/** Plays a board while time passes: the bot, or a recording. */
export type Pilot = Pick<EnginePilot, 'act' | 'timeUntilDue'>;

/** Who is in one seat. */
export interface Player {
  /** What the board shows. */
  readonly source: GameSource;
  /** The game that this device's keys play. A bot's seat and a recording's have none. */
  readonly game?: Game;
  readonly pilot?: Pilot;
}

/** The time before play begins. */
export interface Countdown extends Clock {
  /** The number on show, or 0 once play has begun. */
  getCount(): number;
}

/**
 * What a runtime runs: one game for each seat, which start, pause and end together. A round that
 * goes on elsewhere too ignores `pause`, and its clocks read the real time at each `advance`.
 */
export interface Round extends Pick<Game, 'pause' | 'resume' | 'end'> {
  readonly players: readonly [Player, ...Player[]];
  readonly clock: Clock;
  /** Takes the place of the runtime's own countdown. */
  readonly countdown?: Countdown;
  getState(): { readonly status: GameStatus };
  subscribe(listener: () => void): Cleanup;
  /** Of these events, the runtime takes the pauses and the end. */
  onEvent(listener: (event: { readonly type: string }) => void): Cleanup;
}

export function soloRound(game: Game): Round {
  // A copy that a spread has made has no `clock`.
  const { clock = game, getState, subscribe, onEvent, pause, resume, end } = game;
  const players = [{ source: game, game }] as const;
  return { players, clock, getState, subscribe, onEvent, pause, resume, end };
}
