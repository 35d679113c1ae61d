// The entries that a score source has yet to take. They wait in storage, and so survive a reload.
import type { TetrisOptions } from '../runtime/options';
import type { TetrisScoreEntry } from '../runtime/score-source';
import { DEFAULT_SCORES_KEY, StoredDocument } from '../runtime/storage';
import { isRow } from './rows';

export interface Unsent extends TetrisScoreEntry {
  /** Its player may still be typing the name, perhaps in another tab. */
  readonly isDraft: boolean;
}

interface Stored {
  readonly entries: readonly Unsent[];
}

/** Entries that storage does not show, by key. They last until the page closes. */
const unstored = /* @__PURE__ */ new Map<string, readonly Unsent[]>();

function isValid({ entries }: Stored): boolean {
  const hasTexts = ({ id, table, replay }: Unsent): boolean =>
    [id, table, replay].every((text) => typeof text === 'string');
  return entries.every((entry) => isRow(entry) && hasTexts(entry));
}

export function outboxKey({ scoresKey = DEFAULT_SCORES_KEY, scoreSource }: TetrisOptions): string {
  return `${scoresKey}.unsent.${scoreSource?.id}`;
}

function documentOf(props: TetrisOptions): StoredDocument<Stored> {
  return new StoredDocument(props.storage, outboxKey(props), isValid);
}

/** Reads storage afresh each time, so that another tab's entries are never lost. */
export function readOutbox(props: TetrisOptions): Unsent[] {
  const kept = unstored.get(outboxKey(props)) ?? [];
  const stored = documentOf(props).read()?.entries ?? [];
  return [...stored.filter(({ id }) => !kept.some((own) => own.id === id)), ...kept];
}

export function writeOutbox(props: TetrisOptions, entries: readonly Unsent[]): void {
  const document = documentOf(props);
  document.write({ entries });
  // A storage may refuse the text, or do its writing later.
  const isStored = JSON.stringify(document.read()?.entries) === JSON.stringify(entries);
  unstored.set(document.key, isStored ? [] : entries);
}

/** Adds an entry, or replaces the one with its id. */
export function putInOutbox(props: TetrisOptions, entry: Unsent): void {
  writeOutbox(props, [...readOutbox(props).filter(({ id }) => id !== entry.id), entry]);
}

/** Whether closing the page would lose something. */
export function hasUnstoredEntries(props: TetrisOptions): boolean {
  return !!unstored.get(outboxKey(props))?.length;
}
