// Plays a game from its log. A follower and a replay's player are both made of this.

import { isUnplayed, restartWith } from '../game/choose-handling';
import { runClock } from '../game/clock';
import type { Game } from '../game/game';
import type { Change } from '../game/input-log';
import { apply, applyOrLogError, endGame, noteAssist, switchStatus } from '../game/inputs';
import { notifierFor } from '../game/notifier';
import type { Simulation } from '../game/simulation';
import { stateOf } from '../game/snapshot';
import { statsOf } from '../game/stats';
import { canRedo, canUndo, redo, undo } from '../game/undo';

/** What can be read from a game, a follower and a replay's player alike. */
export type GameView = Pick<
  Game,
  'settings' | 'getState' | 'getTime' | 'getStats' | 'getAssists' | 'subscribe' | 'onEvent'
>;

interface Mirror {
  readonly view: GameView;
  /** Tells the listeners what has been played. */
  notify(): void;
  /** Jumps to the position of `played`, a copy, and adds its events to those yet to be told. */
  adopt(played: Simulation): void;
}

export function createMirror(sim: Simulation): Mirror {
  const { notify, subscribe, onEvent } = notifierFor(sim);
  return {
    view: {
      get settings() {
        return sim.settings;
      },
      getState: () => stateOf(sim),
      getTime: () => sim.time,
      getStats: () => statsOf(sim),
      getAssists: () => sim.assists,
      subscribe,
      onEvent,
    },
    notify,
    adopt(played) {
      Object.assign(sim, played, { events: sim.events?.concat(played.events ?? []) ?? null });
    },
  };
}

/** Is told of an error from the rule set, which has ended the game as it ended its source. */
export type OnRuleError = (error: unknown) => void;

/** Plays time, up to `until` or until `maxWork` is passed. Returns whether there was any to play. */
export function playTime(
  sim: Simulation,
  until: number,
  maxWork: number,
  onError?: OnRuleError,
): boolean {
  if (sim.status !== 'playing' || until <= sim.time) return false;
  try {
    runClock(sim, until - sim.time, maxWork);
  } catch (error) {
    endGame(sim);
    onError?.(error);
  }
  return true;
}

function takeEffect(sim: Simulation, change: Change, onError?: OnRuleError): boolean {
  switch (change.type) {
    case 'startingRepeat':
      if (!isUnplayed(sim)) return false;
      restartWith(sim, change.repeat);
      return true;
    case 'assist':
      noteAssist(sim, change.assist);
      return true;
    case 'pause':
      return switchStatus(sim, 'paused');
    case 'resume':
      return switchStatus(sim, 'playing');
    case 'undo':
      if (!canUndo(sim)) return false;
      undo(sim);
      return true;
    case 'redo':
      if (!canRedo(sim)) return false;
      redo(sim);
      return true;
    case 'end':
      endGame(sim);
      return true;
    case 'over':
      // If it is not over yet, a lock or a fall is due as soon as any time passes.
      playTime(sim, sim.time + 1, Infinity, onError);
      return sim.status === 'over';
    case 'garbage':
      return sim.status !== 'over' && apply(sim, change);
    default:
      return sim.status === 'playing' && applyOrLogError(sim, change);
  }
}

/** Makes a change at the game's present time. Returns `false` if no real game would have logged it. */
export function playChange(sim: Simulation, change: Change, onError?: OnRuleError): boolean {
  try {
    return takeEffect(sim, change, onError);
  } catch (error) {
    endGame(sim);
    onError?.(error);
    return true;
  }
}
