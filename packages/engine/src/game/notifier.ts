import type { GameEvent } from './events';
import { type Simulation, stateOf } from './simulation';
import type { GameState } from './state';

type Listener<T> = (value: T) => void;

interface Notifier {
  subscribe(listener: Listener<GameState>): () => void;
  onEvent(listener: Listener<GameEvent>): () => void;
  /** Tells the listeners what has happened since the last call. */
  notify(): void;
}

/**
 * Listeners run only between moves, so they may call the game; they hear of the result afterwards.
 * Those of the state run before those of the events.
 */
export function createNotifier(sim: Simulation): Notifier {
  const subscribers = new Set<Listener<GameState>>();
  const eventListeners = new Set<Listener<GameEvent>>();
  const errors: unknown[] = [];
  let toldState: GameState | undefined;
  let isNotifying = false;

  function listen<T>(listeners: Set<Listener<T>>, listener: Listener<T>): () => void {
    // A wrapper of its own, so that one function can listen twice.
    const entry: Listener<T> = (value) => listener(value);
    listeners.add(entry);
    toldState ??= stateOf(sim);
    sim.events ??= [];
    return () => {
      listeners.delete(entry);
    };
  }

  function tell<T>(listeners: Set<Listener<T>>, value: T): void {
    for (const listener of [...listeners]) {
      // One listener's error must not stop the others from being called.
      try {
        if (listeners.has(listener)) listener(value);
      } catch (error) {
        errors.push(error);
      }
    }
  }

  return {
    subscribe: (listener) => listen(subscribers, listener),
    onEvent: (listener) => listen(eventListeners, listener),
    notify() {
      if (isNotifying || !sim.events) return;
      isNotifying = true;
      // Every event comes with a new state.
      while (toldState !== stateOf(sim)) {
        toldState = stateOf(sim);
        tell(subscribers, toldState);
        for (const event of sim.events.splice(0)) tell(eventListeners, event);
      }
      isNotifying = false;
      if (errors.length) throw errors.splice(0)[0];
    },
  };
}
