import { checkOneOf, reject } from '../core/options';
import type { Action } from '../rules/rule-set';
import { ACTIONS } from './actions';
import { advanceTime } from './clock';
import type { GameEvent } from './events';
import { startGame } from './flow';
import { dispatchAction, pressKey, releaseAllKeys, releaseKey } from './inputs';
import { finishGame } from './lock';
import { createNotifier } from './notifier';
import { type GameOptions, type GameSettings, resolveSettings } from './settings';
import { announce, createSimulation, type Simulation } from './simulation';
import { stateOf } from './snapshot';
import type { GameState } from './state';

/** A running game. It has no timer of its own: time passes only through `advance`. */
export interface Game {
  /** The options that it runs with, such as its `rules` and `seed`. */
  readonly settings: GameSettings;
  /** One action, now. A blocked action, or one that the rules lack, changes nothing. */
  dispatch(action: Action): void;
  /** A key goes down. `left`, `right` and `softDrop` repeat until `release`. */
  press(action: Action): void;
  /** A key comes up. */
  release(action: Action): void;
  /** Lets milliseconds pass, a day at most in one call. Throws if negative or not finite. */
  advance(ms: number): void;
  /** Stops time and input, and lets go of every key. */
  pause(): void;
  /** Goes on from the instant of the pause. */
  resume(): void;
  /** Ends the game early, keeping its score. */
  end(): void;
  /** The same object until something visible changes. */
  getState(): GameState;
  /** Whole milliseconds of play so far. */
  getTime(): number;
  /** Calls `listener` after each call that changed the state. Returns its unsubscribe. */
  subscribe(listener: (state: GameState) => void): () => void;
  /** Calls `listener` for each event, in order. Returns its unsubscribe. */
  onEvent(listener: (event: GameEvent) => void): () => void;
}

/** Lets saves and replays reach inside a game, even from another copy of this module. */
export const SIMULATION: unique symbol = /* @__PURE__ */ Symbol.for('minofall.simulation');

export type OpenGame = Game & { readonly [SIMULATION]: Simulation };

export function wrapSimulation(sim: Simulation): OpenGame {
  const { notify, subscribe, onEvent } = createNotifier(sim);

  const input = (apply: typeof pressKey) => (action: Action) => {
    checkOneOf('action', action, ACTIONS);
    if (sim.status !== 'playing') return;
    apply(sim, action);
    notify();
  };

  const switchStatus = (from: 'playing' | 'paused', to: 'playing' | 'paused') => () => {
    if (sim.status !== from) return;
    releaseAllKeys(sim);
    sim.status = to;
    announce(sim, { type: to === 'paused' ? 'pause' : 'resume' });
    notify();
  };

  return {
    settings: sim.settings,
    dispatch: input(dispatchAction),
    press: input(pressKey),
    release: input(releaseKey),
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        reject('the time', ms, 'a finite number of ms, 0 or more');
      }
      if (sim.status !== 'playing') return;
      advanceTime(sim, ms);
      notify();
    },
    pause: switchStatus('playing', 'paused'),
    resume: switchStatus('paused', 'playing'),
    end() {
      if (sim.status === 'over') return;
      finishGame(sim, 'ended');
      notify();
    },
    getState: () => stateOf(sim),
    getTime: () => sim.time,
    subscribe,
    onEvent,
    [SIMULATION]: sim,
  };
}

/** Starts a game. A bad option throws, naming the option, its value and what is allowed. */
export function createGame(options: GameOptions = {}): Game {
  const sim = createSimulation(resolveSettings(options));
  startGame(sim);
  return wrapSimulation(sim);
}
