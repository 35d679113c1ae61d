import type { Cleanup } from './dom';

/** Starts games. A start waits for as long as anything holds it, such as a download. */
export interface Starter {
  /** Whether a start is waiting. */
  readonly isWanted: boolean;
  /** Asks for a new game, in place of the current one. */
  start(): void;
  /** Keeps every start waiting, until the cleanup. */
  hold(): Cleanup;
  /** Forgets the start that is waiting. */
  cancel(): void;
}

/** `onWanted` is told of each request, and may hold or cancel it. */
export function createStarter(onWanted: () => void, begin: () => void): Starter {
  const holds = new Set<object>();
  let isWanted = false;

  function beginIfFree(): void {
    if (!isWanted || holds.size) return;
    isWanted = false;
    begin();
  }

  function hold(): Cleanup {
    const own = {};
    holds.add(own);
    return () => holds.delete(own) && beginIfFree();
  }

  return {
    get isWanted() {
      return isWanted;
    },
    start() {
      const release = hold();
      isWanted = true;
      onWanted();
      release();
    },
    hold,
    cancel() {
      isWanted = false;
    },
  };
}
