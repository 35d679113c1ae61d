import { checkOneOf, checkTimeStep, reject } from '../core/options';
import { type Handling, type KeyRepeat, resolveHandling } from '../rules/handling';
import { ACTIONS, type Action } from '../rules/rule-set';
import type { Clock } from './advance-together';
import { applyChosenHandling, chooseHandling } from './choose-handling';
import { advanceTime, timeUntilDue } from './clock';
import type { GameEvent } from './events';
import { startSimulation } from './falling';
import { startHistory } from './history';
import { INPUTS, type Input, type LogEntry, sliceLog } from './input-log';
import { applyOrLogError, endGame, noteAssist, switchStatus } from './inputs';
import { type Notifier, notifierFor } from './notifier';
import { type GameOptions, type GameSettings, resolveSettings } from './settings';
import { forkSimulation, type Simulation } from './simulation';
import { stateOf } from './snapshot';
import type { Assist, GameState } from './state';
import { type GameStats, statsOf } from './stats';
import { canRedo, canUndo, redo, undo } from './undo';

/** A running game. It has no timer of its own: time passes only through `advance`. */
export interface Game extends Clock {
  /** The options that it runs with, such as its `rules` and `seed`. */
  readonly settings: GameSettings;
  /** What keeps its time: its match if it has one, or else the game itself. */
  readonly clock: Clock;
  /** One action, now. A blocked action, or one that the rules lack, changes nothing. */
  dispatch(action: Action): void;
  /** A key goes down. `left`, `right` and `softDrop` repeat until `release`. */
  press(action: Action): void;
  /** A key comes up. */
  release(action: Action): void;
  /** The handling, as last set. */
  getRepeat(): Handling;
  /** Replaces the handling whole, at once. It takes what the option `repeat` does. Undo keeps it. */
  setRepeat(repeat: KeyRepeat | undefined): void;
  /** Stops time and input, and lets go of every key. */
  pause(): void;
  /** Goes on from the instant of the pause. */
  resume(): void;
  /** Ends the game early, keeping its score. */
  end(): void;
  /** Takes back the last lock, also in a finished game. Needs the option `undo`. */
  undo(): void;
  /** Takes back an undo, unless a piece has locked since. */
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
  /** An independent game in the same position, with no listeners. */
  clone(): Game;
  /** The same object until something visible changes. */
  getState(): GameState;
  /** Whole milliseconds of play so far. */
  getTime(): number;
  /** Pieces, keys and clears so far. */
  getStats(): GameStats;
  /** The kinds of help that the player has had. Saves and replays keep them. */
  getAssists(): readonly Assist[];
  /** Notes help that the player has had, for good. A pilot and `undo` note their own. */
  markAssisted(assist: 'bot' | 'hint'): void;
  /** Calls `listener` after each call that changed the state. Returns its unsubscribe. */
  subscribe(listener: (state: GameState) => void): () => void;
  /** Calls `listener` for each event, in order. Returns its unsubscribe. */
  onEvent(listener: (event: GameEvent) => void): () => void;
  /**
   * Calls `listener` with each entry of the log from now on, in order, and returns its unsubscribe.
   * `followGame` plays the same game from all the entries since the start.
   */
  onInput(listener: (entry: LogEntry) => void): () => void;
  /**
   * Calls `listener` just before an input, a pause, an end, or a read of the time, and returns its
   * unsubscribe. A timer that sleeps until something is due can let the time so far pass here.
   */
  onUse(listener: () => void): () => void;
}

/** Lets saves and replays reach inside a game, even from another copy of this module. */
const SIMULATION: unique symbol = /* @__PURE__ */ Symbol.for('minofall.simulation');

type OpenGame = Game & { readonly [SIMULATION]: Simulation };

export function simulationOf(game: Game): Simulation {
  const sim =
    (game as OpenGame | undefined)?.[SIMULATION] ?? reject('game', game, 'from createGame');
  // This counts as a use, so the game is up to date.
  game.getTime();
  return sim;
}

// All games share one getter. With one of its own, V8 stores each game as a slow dictionary.
const LIVE_SETTINGS: PropertyDescriptor & ThisType<OpenGame> = {
  enumerable: true,
  configurable: true,
  get() {
    return this[SIMULATION].settings;
  },
};

function takeInput(sim: Simulation, input: Input): void {
  applyChosenHandling(sim);
  applyOrLogError(sim, input);
}

export function wrapSimulation(sim: Simulation, notifier: Notifier = notifierFor(sim)): Game {
  const { notify, subscribe, onEvent, onInput, uses } = notifier;

  function current(): Simulation {
    uses.emit();
    return sim;
  }

  /** A game whose rule set throws cannot go on, so it ends with the score that it has. */
  function play<T>(step: (sim: Simulation, value: T) => unknown, value: T): void {
    if (sim.status !== 'playing') return;
    try {
      step(sim, value);
    } catch (error) {
      endGame(sim);
      throw error;
    } finally {
      notify();
    }
  }

  const input = (inputs: Readonly<Record<Action, Input>>) => (action: Action) => {
    checkOneOf('action', action, ACTIONS);
    uses.emit();
    play(takeInput, inputs[action]);
  };

  const thenNotify = (step: (sim: Simulation) => void) => () => {
    step(current());
    notify();
  };

  const game: Omit<OpenGame, 'settings' | 'clock'> = {
    dispatch: input(INPUTS.action),
    press: input(INPUTS.keyDown),
    release: input(INPUTS.keyUp),
    getRepeat: () => sim.chosenHandling,
    setRepeat(repeat = sim.settings.rules.repeat) {
      chooseHandling(current(), resolveHandling(repeat));
      notify();
    },
    advance(ms) {
      checkTimeStep(ms);
      play(advanceTime, ms);
    },
    timeUntilDue: () => timeUntilDue(sim) - sim.timeFraction,
    pause: thenNotify(() => switchStatus(sim, 'paused')),
    resume: thenNotify(() => switchStatus(sim, 'playing')),
    end: thenNotify(endGame),
    undo: thenNotify(undo),
    redo: thenNotify(redo),
    canUndo: () => canUndo(sim),
    canRedo: () => canRedo(sim),
    clone: () => wrapSimulation({ ...forkSimulation(current()), log: sliceLog(sim.log) }),
    getState: () => stateOf(sim),
    getTime: () => current().time,
    getStats: () => statsOf(current()),
    getAssists: () => sim.assists,
    markAssisted(assist) {
      noteAssist(sim, checkOneOf('assist', assist, ['bot', 'hint']));
      notify();
    },
    subscribe,
    onEvent,
    onInput,
    onUse: uses.subscribe,
    [SIMULATION]: sim,
  };
  // It leads back to the game, so `JSON.stringify` must not see it.
  Object.defineProperty(game, 'clock', { value: game, writable: true });
  return Object.defineProperty(game, 'settings', LIVE_SETTINGS) as OpenGame;
}

/** Starts a game. A bad option throws, naming the option, its value and what is allowed. */
export function createGame(options: GameOptions = {}): Game {
  const sim = startSimulation(resolveSettings(options));
  if (sim.settings.undo) startHistory(sim);
  return wrapSimulation(sim);
}
