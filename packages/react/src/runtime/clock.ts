// Lets real time pass in a game. It sleeps until something is due.
import { advanceTogether, type Clock, type Game } from '@minofall/engine';
import type { Match } from '@minofall/engine/match';
import { type Cleanup, combine } from './dom';
import type { Pilot } from './round';

/** A wake that is later than this is a stall. All the time since the last counts as one slow frame. */
const STALL_MS = 200;
const SLOW_FRAME_MS = 33;
/** What is due sooner than this waits for the next frame, since nobody could see it before. */
const FRAME_MS = 17;
/** With nothing due, as in step mode, a longer sleep could not be told from a stall. */
const LONGEST_SLEEP_MS = 1000;

/** One of those who run a clock. The sides of a match may each be in a root of their own. */
interface Runner {
  pilots?(): readonly Pilot[];
  onTick?(): void;
}

/** A clock is a game, a match, or something with no game that takes input. */
function gamesOn(clock: Clock | Game | Match): readonly Game[] {
  if ('games' in clock) return clock.games;
  return 'onUse' in clock ? [clock] : [];
}

class Timer {
  readonly runners = new Set<Runner>();
  readonly #window: Window;
  readonly #clock: Clock;
  readonly #unsubscribe: Cleanup;
  #playedUntil: number;
  #wakeAt = Infinity;
  #cancelWake: Cleanup | undefined;
  /** No time passes inside an instant, whatever its listeners read or do. */
  #isInInstant = false;

  constructor(window: Window, clock: Clock) {
    this.#window = window;
    this.#clock = clock;
    // The host may have these games too. Whoever reads or moves one first brings it up to date.
    const stops = gamesOn(clock).flatMap((game) => [
      game.onUse(() => this.catchUpQuietly()),
      game.onInput(() => this.#schedule()),
    ]);
    this.#unsubscribe = combine(...stops);
    this.#playedUntil = this.#now;
    this.#wakeBy(this.#playedUntil);
  }

  /** Brings the clock up to this instant, and keeps it there during `work`. */
  atOnce(work: () => void): void {
    if (this.#isInInstant) {
      work();
      return;
    }
    const now = this.#now;
    const ms = this.#isStalled ? SLOW_FRAME_MS : now - this.#playedUntil;
    this.#playedUntil = now;
    // A stall counts once, even if the wake that it has held up is still to come.
    this.#wakeAt = Math.max(this.#wakeAt, now);
    this.#isInInstant = true;
    try {
      advanceTogether(this.#clock, this.#pilots, ms);
      work();
    } finally {
      this.#isInInstant = false;
      this.#schedule();
    }
  }

  /** Lets time pass, but stops short of whatever is due. So the game's state stays, even in a render. */
  catchUpQuietly(): void {
    const behind = this.#now - this.#playedUntil;
    if (this.#isInInstant || behind < 1 || this.#isStalled) return;
    this.#isInInstant = true;
    const ms = Math.max(0, Math.min(behind, this.#timeUntilDue - 1));
    this.#playedUntil += ms;
    if (ms) this.#clock.advance(ms);
    this.#isInInstant = false;
  }

  /** Call this after a change of pilots. */
  wakeSoon(): void {
    this.#wakeBy(this.#now);
  }

  close(): void {
    this.#unsubscribe();
    this.#cancelWake?.();
    // A match gives its result one millisecond after a game has ended, when that game's root has stopped.
    const hasEnded = gamesOn(this.#clock).some((game) => game.getState().outcome);
    if (hasEnded && this.#clock.timeUntilDue() <= 1) setTimeout(() => this.#clock.advance(1));
  }

  get #now(): number {
    return this.#window.performance.now();
  }

  get #isStalled(): boolean {
    return this.#now - this.#wakeAt > STALL_MS;
  }

  get #pilots(): Pilot[] {
    return [...this.runners].flatMap((runner) => runner.pilots?.() ?? []);
  }

  get #timeUntilDue(): number {
    const waits = [this.#clock, ...this.#pilots].map((each) => each.timeUntilDue());
    return Math.min(LONGEST_SLEEP_MS, ...waits);
  }

  #schedule(): void {
    if (this.#isInInstant || !this.runners.size) return;
    const wait = this.#timeUntilDue;
    this.#wakeBy(this.#playedUntil + wait);
  }

  #wakeBy(time: number): void {
    if (time >= this.#wakeAt) return;
    const window = this.#window;
    const wait = time - this.#now;
    this.#cancelWake?.();
    this.#wakeAt = time;
    if (wait < FRAME_MS) {
      const request = window.requestAnimationFrame(this.#wake);
      this.#cancelWake = () => window.cancelAnimationFrame(request);
    } else {
      const timeout = window.setTimeout(this.#wake, Math.ceil(wait));
      this.#cancelWake = () => window.clearTimeout(timeout);
    }
  }

  readonly #wake = (): void => {
    try {
      this.atOnce(() => {
        for (const runner of this.runners) runner.onTick?.();
      });
    } finally {
      this.#wakeAt = Infinity;
      this.#schedule();
    }
  };
}

export interface Running {
  readonly run: Pick<Timer, 'atOnce' | 'catchUpQuietly' | 'wakeSoon'>;
  stop(): void;
}

const timers = /* @__PURE__ */ new WeakMap<Clock, Timer>();

/** However many run one clock, it has one timer, and keeps real time. */
export function runClock(window: Window, clock: Clock, runner: Runner = {}): Running {
  const timer = timers.get(clock) ?? new Timer(window, clock);
  timers.set(clock, timer);
  timer.runners.add(runner);
  return {
    run: timer,
    stop() {
      timer.catchUpQuietly();
      timer.runners.delete(runner);
      if (timer.runners.size) return;
      timer.close();
      timers.delete(clock);
    },
  };
}
