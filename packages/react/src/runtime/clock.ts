// Lets real time pass in a game. It sleeps until something is due.
import { advanceTogether, type Clock, type Game } from '@minofall/engine';
import type { Match } from '@minofall/engine/match';
import { combine } from './dom';
import type { Pilot } from './round';

/** A wake that is later than this is a stall. It counts as one slow frame, so nothing falls in a burst. */
const STALL_MS = 200;
const SLOW_FRAME_MS = 33;
/** What is due sooner than this waits for the next frame, since nobody could see it before. */
const FRAME_MS = 17;
/** A longer sleep could not be told from a stall. */
const LONGEST_SLEEP_MS = 1000;

/** One of those who run a clock. The two sides of a match may be in two roots. */
export interface Runner {
  pilots?(): readonly Pilot[];
  onTick?(): void;
}

export interface Run {
  /** Brings the game up to this instant, so that an input gets its true time. */
  catchUp(): void;
  /** The same, but it stops short of whatever is due. So it calls no listener, even in a render. */
  catchUpQuietly(): void;
  /** Call this after a change of pilots, which may have made something due sooner. */
  reschedule(): void;
  stop(): void;
}

type Timer = Omit<Run, 'stop'> & { readonly runners: Set<Runner>; close(): void };

/** A clock is a game, a match, or something with no game that takes input. */
function gamesOn(clock: Clock | Game | Match): readonly Game[] {
  if ('games' in clock) return clock.games;
  return 'onUse' in clock ? [clock] : [];
}

function createTimer(window: Window, clock: Clock): Timer {
  const runners = new Set<Runner>();
  const now = (): number => window.performance.now();
  const pilots = (): Pilot[] => [...runners].flatMap((runner) => runner.pilots?.() ?? []);
  let playedUntil = now();
  let wakeAt = Infinity;
  let cancel = (): void => {};
  /** The game is not caught up from inside its own moves. */
  let isBusy = false;

  function whileBusy(work: () => void): void {
    if (isBusy || !runners.size) return;
    isBusy = true;
    try {
      work();
    } finally {
      isBusy = false;
    }
  }

  const timeUntilDue = (): number =>
    Math.min(LONGEST_SLEEP_MS, ...[clock, ...pilots()].map((each) => each.timeUntilDue()));

  function wakeBy(time: number): void {
    if (time >= wakeAt) return;
    cancel();
    wakeAt = time;
    if (time - now() < FRAME_MS) {
      const request = window.requestAnimationFrame(wake);
      cancel = () => window.cancelAnimationFrame(request);
    } else {
      const timeout = window.setTimeout(wake, Math.ceil(time - now()));
      cancel = () => window.clearTimeout(timeout);
    }
  }

  const reschedule = (): void => whileBusy(() => wakeBy(playedUntil + timeUntilDue()));

  const isStalled = (): boolean => now() - wakeAt > STALL_MS;

  function play(): void {
    const time = now();
    const ms = isStalled() ? SLOW_FRAME_MS : time - playedUntil;
    playedUntil = time;
    // A stall counts once, even if the wake that it has held up is still to come.
    wakeAt = Math.max(wakeAt, time);
    advanceTogether(clock, pilots(), ms);
  }

  function playQuietly(): void {
    if (now() - playedUntil < 1 || isStalled()) return;
    const ms = Math.min(now() - playedUntil, timeUntilDue() - 1);
    if (ms <= 0) return;
    playedUntil += ms;
    clock.advance(ms);
  }

  function wake(): void {
    try {
      whileBusy(play);
      for (const runner of runners) runner.onTick?.();
    } finally {
      wakeAt = Infinity;
      reschedule();
    }
  }

  const catchUpQuietly = (): void => whileBusy(playQuietly);
  // The host may have these games too. Whoever reads or moves one first brings it up to date.
  const stops = gamesOn(clock).flatMap((game) => [
    game.onUse(catchUpQuietly),
    game.onInput(reschedule),
  ]);
  const close = combine(...stops, () => cancel());
  wakeBy(playedUntil);
  return { runners, reschedule, catchUp: () => whileBusy(play), catchUpQuietly, close };
}

const timers = /* @__PURE__ */ new WeakMap<Clock, Timer>();

/** However many run one clock, it has one timer, and keeps real time. */
export function runClock(window: Window, clock: Clock, runner: Runner = {}): Run {
  const timer = timers.get(clock) ?? createTimer(window, clock);
  timers.set(clock, timer);
  timer.runners.add(runner);
  return {
    ...timer,
    stop() {
      timer.catchUpQuietly();
      timer.runners.delete(runner);
      if (timer.runners.size) return;
      timer.close();
      timers.delete(clock);
    },
  };
}
