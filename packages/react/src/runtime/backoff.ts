const FIRST_DELAY_MS = 2000;
const LONGEST_DELAY_MS = 5 * 60_000;

/** Tries something again by itself, and waits twice as long after each failure. */
export interface Backoff {
  /** Plans the next try, unless one is planned already. */
  fail(): void;
  /** Drops the planned try, and goes back to the shortest wait. */
  reset(): void;
}

export function createBackoff(retry: () => void): Backoff {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_DELAY_MS;

  function onTimer(): void {
    timer = undefined;
    delay = Math.min(delay * 2, LONGEST_DELAY_MS);
    retry();
  }

  return {
    fail() {
      timer ??= setTimeout(onTimer, delay);
    },
    reset() {
      clearTimeout(timer);
      timer = undefined;
      delay = FIRST_DELAY_MS;
    },
  };
}
