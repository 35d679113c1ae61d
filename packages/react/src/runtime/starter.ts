import type { Emitter } from '@minofall/engine/internal';
import type { Cleanup } from './dom';
import type { RuntimeEvent } from './state';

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

export function createStarter(events: Emitter<RuntimeEvent>): Starter {
  const holds = new Set<object>();
  let isWanted = false;

  function beginIfFree(): void {
    if (!isWanted || holds.size) return;
    isWanted = false;
    events.emit({ type: 'startDue' });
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
      events.emit({ type: 'startWanted' });
      release();
    },
    hold,
    cancel() {
      isWanted = false;
    },
  };
}
