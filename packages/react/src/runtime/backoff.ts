const LONGEST_DELAY_MS = 5 * 60_000;

/** Tries something again by itself, and waits twice as long after each failure. */
export interface Backoff {
  /** Plans the next try, unless one is planned already. */
  fail(): void;
  /** Drops the planned try, and goes back to the shortest wait. */
  reset(): void;
}

export function createBackoff(
  retry: () => void,
  { firstDelayMs = 2000, maxTries = Infinity } = {},
): Backoff {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let tries = 0;

  function onTimer(): void {
    timer = undefined;
    tries++;
    retry();
  }

  return {
    fail() {
      if (tries >= maxTries) return;
      timer ??= setTimeout(onTimer, Math.min(firstDelayMs * 2 ** tries, LONGEST_DELAY_MS));
    },
    reset() {
      clearTimeout(timer);
      timer = undefined;
      tries = 0;
    },
  };
}
