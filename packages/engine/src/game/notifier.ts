import { callEach, createEmitter, type Emitter } from '../core/emitter';
import type { GameEvent } from './events';
import type { LogEntry } from './input-log';
import { type Simulation, stateOf } from './simulation';
import type { GameState } from './state';

export interface Notifier<State, Event> {
  readonly subscribe: Emitter<State>['subscribe'];
  readonly onEvent: Emitter<Event>['subscribe'];
  /** Tells the listeners what has happened since the last call. */
  notify(): void;
}

export interface GameNotifier extends Notifier<GameState, GameEvent> {
  readonly onInput: Emitter<LogEntry>['subscribe'];
}

const call = (step: () => void): void => step();

/**
 * Listeners run only between moves, so they may call the game, and hear of the result afterwards.
 * State listeners run before event listeners.
 */
export function createNotifier<State, Event>(
  source: { events: Event[] | null },
  getState: () => State,
): Notifier<State, Event> {
  const states = createEmitter<State>();
  const events = createEmitter<Event>();
  let lastState: State | undefined;
  let isNotifying = false;

  const hasNews = (): boolean => lastState !== getState() || !!source.events?.length;

  /** Goes on for as long as the listeners make more happen. */
  function* announcements(): Iterable<() => void> {
    while (hasNews()) {
      const state = getState();
      if (lastState !== state) {
        lastState = state;
        yield () => states.emit(state);
      }
      yield () => callEach(source.events?.splice(0) ?? [], events.emit);
    }
  }

  const listenTo =
    <T>({ subscribe }: Emitter<T>) =>
    (listener: (value: T) => void) => {
      lastState ??= getState();
      source.events ??= [];
      return subscribe(listener);
    };

  return {
    subscribe: listenTo(states),
    onEvent: listenTo(events),
    notify() {
      if (isNotifying || !source.events || !hasNews()) return;
      isNotifying = true;
      try {
        callEach(announcements(), call);
      } finally {
        isNotifying = false;
      }
    },
  };
}

/** The log's listeners run first, so the game's other listeners never see more than the log has. */
export function notifierFor(sim: Simulation): GameNotifier {
  const notifier = createNotifier(sim, () => stateOf(sim));
  const log = createEmitter<LogEntry>();
  let isTellingLog = false;

  function tellLog(): void {
    isTellingLog = true;
    try {
      // Entries that a listener causes are added to the list, and get their turn.
      callEach(sim.entries ?? [], log.emit);
    } finally {
      sim.entries = [];
      isTellingLog = false;
    }
  }

  return {
    ...notifier,
    onInput(listener) {
      sim.entries ??= [];
      return log.subscribe(listener);
    },
    notify() {
      if (isTellingLog) return;
      if (sim.entries?.length) callEach([tellLog, notifier.notify], call);
      else notifier.notify();
    },
  };
}
