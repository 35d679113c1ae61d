// The entries that a score source has yet to take. They wait in storage, and so survive a reload.

import { isRow } from '../../runtime/scores/rows';
import type { TetrisScoreEntry } from '../../runtime/scores/source';
import { DEFAULT_SCORES_KEY, type Schema, StoredDocument } from '../../runtime/storage';
import { isSameJson } from '../../runtime/values';
import type { ScoresOptions } from './options';

export interface Unsent extends Omit<TetrisScoreEntry, 'seed'> {
  /** Entries that version 0.2.0 stored have none. */
  readonly seed?: string;
  /** Its player may still be typing the name, perhaps in another tab. */
  readonly isDraft: boolean;
  /** When the page with the name field was last known to be open, as `Date.now()` gives it. */
  readonly seenAt?: number;
}

interface Stored {
  readonly entries: readonly Unsent[];
}

/** What was last written under each key, until storage shows it or the page closes. */
const unstored = /* @__PURE__ */ new Map<string, Stored & { isAccepted?: boolean }>();

function isUnsent(entry: Unsent): boolean {
  if (!isRow(entry)) return false;
  return [entry.id, entry.table, entry.replay].every((text) => typeof text === 'string');
}

const SCHEMA: Schema<Stored> = {
  isValid: ({ entries }) => entries.every(isUnsent),
  salvage: ({ entries }) => ({ entries: entries.filter(isUnsent) }),
};

export function outboxKey({ scoresKey = DEFAULT_SCORES_KEY, scoreSource }: ScoresOptions): string {
  return `${scoresKey}.unsent.${scoreSource?.id}`;
}

function documentOf(props: ScoresOptions): StoredDocument<Stored> {
  return new StoredDocument(props.storage, outboxKey(props), SCHEMA);
}

/** A storage may refuse a text, drop it without a word, or do its writing later. */
function unstoredEntries(props: ScoresOptions): readonly Unsent[] {
  const key = outboxKey(props);
  const { entries = [], isAccepted } = unstored.get(key) ?? {};
  if (!isAccepted) return entries;
  if (!isSameJson(documentOf(props).read()?.entries, entries)) return entries;
  unstored.delete(key);
  return [];
}

/** Reads storage afresh each time, so that another tab's entries are never lost. */
export function readOutbox(props: ScoresOptions): Unsent[] {
  const kept = unstoredEntries(props);
  const stored = documentOf(props).read()?.entries ?? [];
  return [...stored.filter(({ id }) => !kept.some((own) => own.id === id)), ...kept];
}

export function writeOutbox(props: ScoresOptions, entries: readonly Unsent[]): void {
  const written = { entries, isAccepted: false };
  unstored.set(outboxKey(props), written);
  documentOf(props).write({ entries }, (failure) => {
    written.isAccepted = !failure;
    // This lets go of them at once if storage shows them, before another tab can change it.
    unstoredEntries(props);
  });
}

/** Adds an entry, or replaces the one with its id. */
export function putInOutbox(props: ScoresOptions, entry: Unsent): void {
  writeOutbox(props, [...readOutbox(props).filter(({ id }) => id !== entry.id), entry]);
}

/** Whether closing the page would lose something. */
export function hasUnstoredEntries(props: ScoresOptions): boolean {
  return unstoredEntries(props).length > 0;
}
