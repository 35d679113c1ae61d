import type { Cell, GameEvent } from '@minofall/engine';
import { createEmitter, type Emitter } from '@minofall/engine/internal';
import { type Cleanup, combine } from './dom';
import {
  type GameSource,
  type LiveStats,
  liveStatsOf,
  type Refusal,
  type Scene,
  stateOf,
  type TetrisState,
} from './state';
import { createStore, type ReadonlyStore, type Store, withoutField } from './store';

/** What the bot shows the player. */
export interface Advice {
  /** Where it means to put the piece. */
  readonly target: readonly Cell[] | null;
  readonly caption: string;
}

export const NO_ADVICE: Advice = { target: null, caption: '' };

/** An event of the game, a refusal, or the news that the seat shows another game. */
export type SeatEvent = GameEvent | Refusal | { readonly type: 'replace' };

/** Whether the board that was on show is gone, and with it all that was drawn for it. */
export function erasesBoard({ type }: SeatEvent): boolean {
  return type === 'replace' || type === 'undo' || type === 'stackReset';
}

/** One board, as the parts read it. It follows its source, and never moves or pauses it. */
export class Seat {
  readonly events: Emitter<SeatEvent> = createEmitter();
  readonly advice: Store<Advice> = createStore(NO_ADVICE);
  /** All of the state but the falling piece. Most parts read this, so a move costs them nothing. */
  readonly scene: ReadonlyStore<Scene>;
  readonly #state: Store<TetrisState>;
  readonly #stats: Store<LiveStats>;
  readonly #shared: () => Partial<TetrisState>;
  #source: GameSource;
  #unsubscribe: Cleanup | undefined;

  /** `shared` gives what all the seats of a runtime have in common, such as the countdown. */
  constructor(source: GameSource, shared: () => Partial<TetrisState> = () => ({})) {
    this.#source = source;
    this.#shared = shared;
    this.#state = createStore(stateOf(source, shared()));
    this.scene = withoutField(this.#state, 'piece');
    this.#stats = createStore(liveStatsOf(source));
  }

  get state(): ReadonlyStore<TetrisState> {
    return this.#state;
  }

  get stats(): ReadonlyStore<LiveStats> {
    return this.#stats;
  }

  get source(): GameSource {
    return this.#source;
  }

  show(source: GameSource): void {
    this.#source = source;
    this.follow();
    this.events.emit({ type: 'replace' });
  }

  /** Listens to the source, until the cleanup. */
  follow(): Cleanup {
    this.#unsubscribe?.();
    this.#unsubscribe = combine(
      this.#source.subscribe(() => this.refresh()),
      this.#source.onEvent(this.events.emit),
    );
    this.refresh();
    return () => this.#unsubscribe?.();
  }

  refresh(): void {
    this.refreshStats();
    this.#state.set(stateOf(this.#source, this.#shared()));
  }

  /** Time passes with no change of state, so whoever shows it calls this. */
  refreshStats(): void {
    this.#stats.set(liveStatsOf(this.#source));
  }
}
