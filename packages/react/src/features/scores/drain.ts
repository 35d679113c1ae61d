// Empties the outbox of a score source, for as long as a game with that source is mounted.

import { createBackoff } from '../../runtime/backoff';
import { type Cleanup, combine } from '../../runtime/dom';
import { heldFor } from './draft';
import type { ScoresOptions } from './options';
import { outboxKey, type Unsent } from './outbox';
import { progressOf, send, sendEvents, waitingEntries } from './sender';

export interface Drain {
  /** Tries now, without waiting for the backoff. */
  sendNext(): void;
  stop: Cleanup;
}

const failuresOf = ({ id }: Unsent): number => progressOf(id)?.failures ?? 0;

/** Entries go one at a time, so a server that is down gets one request for each try. */
export function drainOutbox(props: () => ScoresOptions): Drain {
  const backoff = createBackoff(sendNext);
  let draftTimer: ReturnType<typeof setTimeout> | undefined;

  function sendNext(): void {
    const waiting = waitingEntries(props());
    if (waiting.some(({ id }) => progressOf(id)?.status === 'saving')) return;
    // One entry that the server chokes on must not hold up the others.
    const [next] = waiting
      .filter((entry) => !heldFor(entry))
      .sort((one, other) => failuresOf(one) - failuresOf(other));
    clearTimeout(draftTimer);
    if (next) void send(props, next);
    else if (waiting.length) draftTimer = setTimeout(sendNext, Math.min(...waiting.map(heldFor)));
  }

  const stop = combine(
    sendEvents.subscribe(({ outbox, status }) => {
      if (outbox !== outboxKey(props()) || status === 'saving') return;
      if (status === 'failed') return backoff.fail();
      backoff.reset();
      sendNext();
    }),
    backoff.reset,
    () => clearTimeout(draftTimer),
  );
  sendNext();
  return { sendNext, stop };
}
