// The entries that a score source has yet to take. They wait in storage, and so survive a reload.
import { isRow } from '../../runtime/scores/rows';
import type { Progress } from '../../runtime/scores/scoreboard';
import type { TetrisScoreEntry } from '../../runtime/scores/source';
import { DEFAULT_SCORES_KEY } from '../../runtime/storage';
import { BufferedDocument, type MergingSchema, type WriteBuffer } from './buffered-document';
import type { ScoresOptions } from './options';

export interface Unsent extends Omit<TetrisScoreEntry, 'seed'> {
  /** Entries that version 0.2.0 stored have none. */
  readonly seed?: string;
  /** Its player may still be typing the name, perhaps in another tab. */
  readonly isDraft: boolean;
  /** When the page with the name field was last known to be open, as `Date.now()` gives it. */
  readonly seenAt?: number;
}

interface Outbox {
  readonly entries: readonly Unsent[];
}

/** By the entry's id. All games on the page share it, so that none sends what another is sending. */
export const progress = /* @__PURE__ */ new Map<string, Progress & { failures: number }>();

export const statusOf = ({ id }: Unsent): Progress['status'] | undefined =>
  progress.get(id)?.status;

export function isAnswered(entry: Unsent): boolean {
  return statusOf(entry) === 'saved' || statusOf(entry) === 'refused';
}

function isUnsent(entry: Unsent): boolean {
  if (!isRow(entry)) return false;
  return [entry.id, entry.table, entry.replay].every((text) => typeof text === 'string');
}

const SCHEMA: MergingSchema<Outbox> = {
  empty: { entries: [] },
  isValid: ({ entries }) => entries.every(isUnsent),
  salvage: ({ entries }) => ({ entries: entries.filter(isUnsent) }),
  // An answered entry is left out, though a storage that writes late may still show it.
  merge({ entries }, changes) {
    const byId = new Map([...entries, ...changes.entries].map((entry) => [entry.id, entry]));
    return { entries: [...byId.values()].filter((entry) => !isAnswered(entry)) };
  },
};

const buffers = /* @__PURE__ */ new Map<string, WriteBuffer<Outbox>>();

export function outboxKey({ scoresKey = DEFAULT_SCORES_KEY, scoreSource }: ScoresOptions): string {
  return scoreSource ? `${scoresKey}.unsent.${scoreSource.id}` : '';
}

export function openOutbox(props: ScoresOptions): BufferedDocument<Outbox> {
  const key = outboxKey(props);
  const buffer = buffers.get(key) ?? {};
  buffers.set(key, buffer);
  return new BufferedDocument(props.storage, key, SCHEMA, buffer);
}

/** Whether closing the page would lose something. */
export function hasUnstoredEntries(props: ScoresOptions): boolean {
  const outbox = openOutbox(props);
  outbox.read();
  return !!outbox.buffer.changes?.entries.length;
}
