// Sends the entries in an outbox to the host's server. Each stays there until it is answered.
import { createEmitter } from '@minofall/engine/internal';
import { createBackoff } from '../../runtime/backoff';
import { reportFailure } from '../../runtime/callbacks';
import { type Cleanup, combine } from '../../runtime/dom';
import type { Progress } from '../../runtime/scores/scoreboard';
import type { TetrisScoreEntry } from '../../runtime/scores/source';
import type { Subscribable } from '../../runtime/store';
import { withTimeout } from '../../runtime/timeout';
import type { ScoresOptions } from './options';
import {
  hasUnstoredEntries,
  isAnswered,
  openOutbox,
  outboxKey,
  progress,
  statusOf,
  type Unsent,
} from './outbox';
import { readReceipt } from './receipt';

const NOT_STORED = 'Minofall: storage did not take the entry that is waiting to be sent.';

/** A draft with no mark for this long was left by a page that closed without warning. */
const ABANDONED_MS = 10 * 60_000;

/** Emits when a send begins and when it ends. `outbox` is the key of the entry's outbox. */
export const sends = /* @__PURE__ */ createEmitter<
  Progress & { readonly entry: TetrisScoreEntry; readonly outbox: string }
>();

const failuresOf = ({ id }: Unsent): number => progress.get(id)?.failures ?? 0;

/** Milliseconds until any page may send this entry. */
function heldFor(entry: Unsent): number {
  if (statusOf(entry) === 'naming') return ABANDONED_MS;
  const age = Date.now() - (entry.seenAt ?? Date.parse(entry.date));
  // A mark from the future means that the device's clock was set back.
  return entry.isDraft && age >= 0 ? Math.max(0, ABANDONED_MS - age) : 0;
}

export function send(props: () => ScoresOptions, unsent: Unsent): void {
  const { isDraft, seenAt, seed = '', ...others } = unsent;
  const entry = { ...others, seed };
  const failures = failuresOf(unsent);

  function update(next: Progress): void {
    progress.set(entry.id, { ...next, failures: failures + (next.status === 'failed' ? 1 : 0) });
    if (isAnswered(unsent)) openOutbox(props()).write({ entries: [] });
    sends.emit({ ...next, entry, outbox: outboxKey(props()) });
  }

  update({ status: 'saving' });
  withTimeout('scoreSource.save', async (signal) =>
    readReceipt(await props().scoreSource?.save(entry, { signal })),
  ).then(
    (reason) => {
      update({ status: reason === undefined ? 'saved' : 'refused', reason });
      if (reason !== undefined) reportFailure(props(), 'scoreRefused', new Error(reason));
    },
    (cause) => {
      update({ status: 'failed' });
      if (failures) return;
      reportFailure(props(), 'scoreNotSent', cause);
      if (hasUnstoredEntries(props()))
        reportFailure(props(), 'scoreNotSaved', new Error(NOT_STORED));
    },
  );
}

/** Empties an outbox until the cleanup. At each of the `retries` it skips the backoff. */
export function drainOutbox(props: () => ScoresOptions, retries: Subscribable<void>): Cleanup {
  const backoff = createBackoff(sendNext);
  let draftTimer: ReturnType<typeof setTimeout> | undefined;

  /** Entries go one at a time, so a server that is down gets one request for each try. */
  function sendNext(): void {
    const { entries } = openOutbox(props()).read();
    if (entries.some((entry) => statusOf(entry) === 'saving')) return;
    // One entry that the server chokes on must not hold up the others.
    const [next] = entries
      .filter((entry) => !heldFor(entry))
      .sort((one, other) => failuresOf(one) - failuresOf(other));
    clearTimeout(draftTimer);
    if (next) send(props, next);
    else if (entries.length) draftTimer = setTimeout(sendNext, Math.min(...entries.map(heldFor)));
  }

  sendNext();
  return combine(
    retries.subscribe(sendNext),
    sends.subscribe(({ outbox, status }) => {
      if (outbox !== outboxKey(props()) || status === 'saving') return;
      if (status === 'failed') return backoff.fail();
      backoff.reset();
      sendNext();
    }),
    backoff.reset,
    () => clearTimeout(draftTimer),
  );
}
