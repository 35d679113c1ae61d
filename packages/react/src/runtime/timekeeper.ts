import type { Action, Clock } from '@minofall/engine';
import { type Run, runClock } from './clock';
import { type Countdown, countdownFor } from './countdown';
import type { Pilot, Round } from './round';

interface TimeListeners {
  onTick(): void;
  onCount(count: number): void;
}

/** The time of one round: first its countdown, if it has one, and then its clock. */
export class Timekeeper {
  readonly #round: Round;
  readonly #listeners: TimeListeners;
  #countdown: Countdown | null;
  #count: number;
  /** The window that time passes in, while it does. */
  #window: Window | undefined;
  #pilot: Pilot | undefined;
  #running: { readonly clock: Clock; readonly run: Run } | undefined;

  constructor(round: Round, hasCountdown: boolean | undefined, listeners: TimeListeners) {
    this.#round = round;
    this.#listeners = listeners;
    this.#countdown = countdownFor(round.players[0].game, hasCountdown);
    this.#count = this.#countdown?.count ?? 0;
  }

  /** 3, 2 and 1 during the countdown, and otherwise 0. */
  get count(): number {
    return this.#count;
  }

  /** Lets time pass in a window, or with none stops it. `pilot` stands in for the first player. */
  runIn(window: Window | undefined, pilot?: Pilot): void {
    const clock = window && (this.#countdown ?? this.#round.clock);
    this.#running?.run.catchUpQuietly();
    this.#window = window;
    this.#pilot = pilot;
    if (clock !== this.#running?.clock) {
      this.#running?.run.stop();
      this.#running = undefined;
      if (window && clock) this.#start(window, clock);
    }
    this.#running?.run.reschedule();
  }

  catchUp(): void {
    if (!this.#countdown) this.#running?.run.catchUp();
  }

  /** Takes an input of the first player's during the countdown. */
  hold(kind: 'dispatch' | 'press' | 'release', action: Action): void {
    this.#countdown?.input(kind, action);
  }

  #start(window: Window, clock: Clock): void {
    const others = this.#round.players.flatMap(({ pilot }) => pilot ?? []);
    const run = runClock(window, clock, {
      games: this.#round.players.flatMap(({ game }) => game ?? []),
      pilots: () => (this.#countdown ? [] : this.#pilot ? [this.#pilot, ...others] : others),
      onTick: () => (this.#countdown ? this.#countDown(this.#countdown) : this.#listeners.onTick()),
    });
    this.#running = { clock, run };
  }

  #countDown({ count, heldKeys }: Countdown): void {
    if (count === this.#count) return;
    this.#count = count;
    if (!count) {
      this.#countdown = null;
      this.runIn(this.#window, this.#pilot);
    }
    this.#listeners.onCount(count);
    if (!count) for (const action of heldKeys) this.#round.players[0].game?.press(action);
  }
}
