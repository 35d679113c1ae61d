// Sends an entry in the outbox to the host's server. It stays there until it is answered.

import { createEmitter } from '@minofall/engine/internal';
import { reportFailure } from '../../runtime/callbacks';
import type { EntryStatus } from '../../runtime/scores/scoreboard';
import type { TetrisScoreEntry } from '../../runtime/scores/source';
import { withTimeout } from '../../runtime/timeout';
import type { ScoresOptions } from './options';
import { hasUnstoredEntries, outboxKey, readOutbox, type Unsent, writeOutbox } from './outbox';
import { readReceipt } from './receipt';

const NOT_STORED = 'Minofall: storage did not take the entry that is waiting to be sent.';

interface Progress {
  readonly status: Exclude<EntryStatus, 'naming'>;
  readonly failures: number;
  /** Why the server refused it. It may be empty. */
  readonly reason?: string | undefined;
}

interface SendEvent extends Progress {
  readonly entry: TetrisScoreEntry;
  /** The key of its outbox, which tells one source from another. */
  readonly outbox: string;
}

/** By the entry's id. All games on the page share it, so that none sends what another is sending. */
const progress = /* @__PURE__ */ new Map<string, Progress>();

/** Emits when a send begins and when it ends. */
export const sendEvents = /* @__PURE__ */ createEmitter<SendEvent>();

/** `undefined` until this page has tried to send the entry. */
export function progressOf(id: string): Progress | undefined {
  return progress.get(id);
}

export function isAnswered(id: string): boolean {
  const status = progress.get(id)?.status;
  return status === 'saved' || status === 'refused';
}

/** The outbox without the answered entries, which a storage that writes late may still show. */
export function waitingEntries(props: ScoresOptions): Unsent[] {
  return readOutbox(props).filter(({ id }) => !isAnswered(id));
}

export async function send(props: () => ScoresOptions, unsent: Unsent): Promise<void> {
  const { isDraft, seenAt, seed = '', ...others } = unsent;
  const entry = { ...others, seed };
  const failures = progress.get(entry.id)?.failures ?? 0;

  function update(next: Progress): void {
    progress.set(entry.id, next);
    if (isAnswered(entry.id)) writeOutbox(props(), waitingEntries(props()));
    sendEvents.emit({ ...next, entry, outbox: outboxKey(props()) });
  }

  update({ status: 'saving', failures });
  await withTimeout('scoreSource.save', async (signal) =>
    readReceipt(await props().scoreSource?.save(entry, { signal })),
  ).then(
    (reason) => {
      update({ status: reason === undefined ? 'saved' : 'refused', failures, reason });
      if (reason !== undefined) reportFailure(props(), 'scoreRefused', new Error(reason));
    },
    (cause) => {
      update({ status: 'failed', failures: failures + 1 });
      if (failures) return;
      reportFailure(props(), 'scoreNotSent', cause);
      if (hasUnstoredEntries(props()))
        reportFailure(props(), 'scoreNotSaved', new Error(NOT_STORED));
    },
  );
}
