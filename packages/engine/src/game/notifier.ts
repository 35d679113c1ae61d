import type { GameEvent } from './events';
import { type Simulation, stateOf } from './simulation';
import type { GameState } from './state';

type Listener<T> = (value: T) => void;

export interface Notifier<State = GameState, Event = GameEvent> {
  subscribe(listener: Listener<State>): () => void;
  onEvent(listener: Listener<Event>): () => void;
  /** Tells the listeners what has happened since the last call. */
  notify(): void;
}

/**
 * Listeners run only between moves, so they may call the game, and hear of the result afterwards.
 * State listeners run before event listeners.
 */
export function createNotifier<State, Event>(
  source: { events: Event[] | null },
  getState: () => State,
): Notifier<State, Event> {
  const subscribers = new Set<Listener<State>>();
  const eventListeners = new Set<Listener<Event>>();
  const errors: unknown[] = [];
  let lastState: State | undefined;
  let isNotifying = false;

  function listen<T>(listeners: Set<Listener<T>>, listener: Listener<T>): () => void {
    // A wrapper of its own, so that one function can listen twice.
    const entry: Listener<T> = (value) => listener(value);
    listeners.add(entry);
    lastState ??= getState();
    source.events ??= [];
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
      if (isNotifying || !source.events) return;
      isNotifying = true;
      while (lastState !== getState() || source.events.length) {
        if (lastState !== getState()) {
          lastState = getState();
          tell(subscribers, lastState);
        }
        for (const event of source.events.splice(0)) tell(eventListeners, event);
      }
      isNotifying = false;
      if (errors.length) throw errors.splice(0)[0];
    },
  };
}

export function notifierFor(sim: Simulation): Notifier {
  return createNotifier(sim, () => stateOf(sim));
}

/** Calls each of several `notify` functions, even if one throws, and then throws the first error. */
export function notifyAll(notifies: readonly (() => void)[]): void {
  const errors: unknown[] = [];
  for (const notify of notifies) {
    try {
      notify();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw errors[0];
}
