import type { GameEvent } from './events';
import type { Simulation } from './simulation';
import type { GameState } from './state';

type Listener<T> = (value: T) => void;

interface Notifier {
  /** Tells the listeners what has happened since the last call. */
  notify(): void;
  subscribe(listener: Listener<GameState>): () => void;
  onEvent(listener: Listener<GameEvent>): () => void;
}

/** Listeners run only between moves, so they may call the game; what they cause comes after. */
export function createNotifier(sim: Simulation, getState: () => GameState): Notifier {
  let subscribers: Listener<GameState>[] = [];
  let eventListeners: Listener<GameEvent>[] = [];
  let toldState: GameState | undefined;
  let isNotifying = false;

  function notify(): void {
    if (isNotifying || !(subscribers.length || sim.events)) return;
    isNotifying = true;
    // One listener's error must not keep the news from the others.
    const errors: unknown[] = [];
    const tell = <T>(current: () => Listener<T>[], value: T): void => {
      for (const listener of current()) {
        try {
          if (current().includes(listener)) listener(value);
        } catch (error) {
          errors.push(error);
        }
      }
    };
    while (sim.events?.length || (subscribers.length && toldState !== getState())) {
      if (toldState !== getState()) {
        toldState = getState();
        tell(() => subscribers, toldState);
      }
      for (const event of sim.events?.splice(0) ?? []) tell(() => eventListeners, event);
    }
    isNotifying = false;
    if (errors.length) throw errors[0];
  }

  return {
    notify,
    subscribe(listener) {
      // A wrapper of its own, so that one function can subscribe twice.
      const entry: typeof listener = (state) => listener(state);
      if (!subscribers.length) toldState = getState();
      subscribers = [...subscribers, entry];
      return () => {
        subscribers = subscribers.filter((other) => other !== entry);
      };
    },
    onEvent(listener) {
      const entry: typeof listener = (event) => listener(event);
      eventListeners = [...eventListeners, entry];
      sim.events ??= [];
      return () => {
        eventListeners = eventListeners.filter((other) => other !== entry);
        if (!eventListeners.length) sim.events = null;
      };
    },
  };
}
