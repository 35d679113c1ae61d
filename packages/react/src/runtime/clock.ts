// A longer gap between frames is a stall. It counts as one slow frame, so nothing falls in a burst.
const STALL_MS = 200;
const SLOW_FRAME_MS = 33;

/**
 * Makes time and inputs happen for a game. For a person that is the `Game` itself, since keys go
 * straight to it. The bot and a replay have drivers that make the inputs too.
 */
export interface Driver {
  advance(ms: number): void;
}

/** A driver's place on a clock. */
export interface Run {
  /** Brings the driver up to this instant, so that an input between frames gets its true time. */
  catchUp(): void;
  stop(): void;
}

/** One frame loop for any number of drivers. With none, it asks for no frames. */
export interface Clock {
  run(driver: Driver): Run;
}

interface Runner {
  readonly driver: Driver;
  /** `undefined` until its first frame. */
  playedUntil: number | undefined;
}

function playUntil(runner: Runner, now: number): void {
  const gap = now - (runner.playedUntil ?? now);
  if (gap < 0) return;
  runner.playedUntil = now;
  runner.driver.advance(gap > STALL_MS ? SLOW_FRAME_MS : gap);
}

function createClock(window: Window): Clock {
  const runners = new Set<Runner>();
  let request = 0;

  function onFrame(now: number): void {
    request = window.requestAnimationFrame(onFrame);
    const errors: unknown[] = [];
    for (const runner of runners) {
      // An error in one game's callbacks must not stop the other games.
      try {
        playUntil(runner, now);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
  }

  return {
    run(driver) {
      const runner: Runner = { driver, playedUntil: undefined };
      if (!runners.size) request = window.requestAnimationFrame(onFrame);
      runners.add(runner);
      return {
        catchUp() {
          const now = window.performance.now();
          if (now - (runner.playedUntil ?? -Infinity) <= STALL_MS) playUntil(runner, now);
        },
        stop() {
          runners.delete(runner);
          if (!runners.size) window.cancelAnimationFrame(request);
        },
      };
    },
  };
}

const clocks = /* @__PURE__ */ new WeakMap<Window, Clock>();

/** All the games in a window share its clock. */
export function clockOf(window: Window): Clock {
  const clock = clocks.get(window) ?? createClock(window);
  clocks.set(window, clock);
  return clock;
}
