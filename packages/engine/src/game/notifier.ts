import { createEmitter, type Emitter } from '../core/emitter';
import type { GameEvent } from './events';
import type { LogEntry } from './input-log';
import type { Simulation } from './simulation';
import { stateOf } from './snapshot';
import type { GameState } from './state';

export interface Notifier<State = GameState, Event = GameEvent> {
  readonly subscribe: Emitter<State>['subscribe'];
  readonly onEvent: Emitter<Event>['subscribe'];
  readonly onInput: Emitter<LogEntry>['subscribe'];
  /** Is told just before the game's time is read, or anything is done at that time. */
  readonly uses: Emitter<void>;
  /** The first step of `notify`. It returns `false` if one of the log's own listeners calls it. */
  tellLog(): boolean;
  /** Tells the listeners what has happened since the last call. */
  notify(): void;
}

/** What is yet to be told. Each list is made when somebody first listens. */
interface Queues<Event> {
  events: Event[] | null;
  entries?: LogEntry[] | null;
}

/**
 * Listeners run only between moves, so they may call the game, and hear of the result afterwards.
 * Those of the log run first, then those of the state, and then those of events.
 */
export function createNotifier<State, Event>(
  source: Queues<Event>,
  getState: () => State,
): Notifier<State, Event> {
  const states = createEmitter<State>();
  const events = createEmitter<Event>();
  const log = createEmitter<LogEntry>();
  const errors: unknown[] = [];
  let lastState: State | undefined;
  let isNotifying = false;
  let isTellingLog = false;

  /** Asking for the state builds a snapshot, so that is done only for somebody who listens. */
  const hasNewState = (): boolean => states.hasListeners() && lastState !== getState();

  /** An error waits until everything has been told. */
  function tell<T>(emitter: Emitter<T>, value: T): void {
    try {
      emitter.emit(value);
    } catch (error) {
      errors.push(error);
    }
  }

  function tellLog(): boolean {
    const { entries } = source;
    if (isTellingLog) return false;
    if (!entries?.length) return true;
    isTellingLog = true;
    // Entries that a listener causes are added to the list, and get their turn.
    for (const entry of entries) tell(log, entry);
    entries.length = 0;
    isTellingLog = false;
    return true;
  }

  return {
    uses: createEmitter(),
    subscribe(listener) {
      if (!states.hasListeners()) lastState = getState();
      source.events ??= [];
      return states.subscribe(listener);
    },
    onEvent(listener) {
      source.events ??= [];
      return events.subscribe(listener);
    },
    onInput(listener) {
      source.entries ??= [];
      return log.subscribe(listener);
    },
    tellLog,
    notify() {
      // The log does not wait for other listeners to finish, so they never see more than it has.
      if (!tellLog() || isNotifying) return;
      isNotifying = true;
      while (source.events && (hasNewState() || source.events.length)) {
        if (hasNewState()) {
          lastState = getState();
          tell(states, lastState);
        }
        for (const event of source.events.splice(0)) tell(events, event);
      }
      isNotifying = false;
      if (errors.length) throw errors.splice(0)[0];
    },
  };
}

export function notifierFor(sim: Simulation): Notifier {
  return createNotifier(sim, () => stateOf(sim));
}
