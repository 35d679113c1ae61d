import type { GameOptions, RuleSet } from '@minofall/engine';
import { createEmitter } from '@minofall/engine/internal';
import { isRow, isSameRow, withRows } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import { DEFAULT_SCORES_KEY, type Schema, StoredDocument } from '../../runtime/storage';
import { isSameJson } from '../../runtime/values';
import type { ScoresOptions } from './options';

interface Scores {
  readonly tables: Readonly<Record<string, readonly TetrisScore[]>>;
}

/** A table that storage has yet to take. */
interface Unstored {
  readonly rows: readonly TetrisScore[];
  readonly hasFailed: boolean;
}

/** All the tables that are stored under one `scoresKey`. */
export interface ScoreBook {
  readonly document: StoredDocument<Scores>;
  /** These last until the page closes. */
  readonly unstored: Map<string, Unstored>;
}

const SCHEMA: Schema<Scores> = {
  isValid: ({ tables }) =>
    tables.constructor === Object && Object.values(tables).every((rows) => rows.every(isRow)),
  salvage({ tables }) {
    const lists = Object.entries(tables).filter(([, rows]) => Array.isArray(rows));
    return { tables: Object.fromEntries(lists.map(([name, rows]) => [name, rows.filter(isRow)])) };
  },
};

/** Emits after a write to any book on the page. */
export const bookChanges = /* @__PURE__ */ createEmitter<void>();
const unstoredByStorage = /* @__PURE__ */ new WeakMap<object, Map<string, ScoreBook['unstored']>>();

/** An inline `storage` is new at each render, and takes over from the `last` book of its data. */
export function scoreBook(
  { storage, scoresKey: key = DEFAULT_SCORES_KEY }: ScoresOptions,
  last?: ScoreBook,
): ScoreBook {
  const document = new StoredDocument(storage, key, SCHEMA);
  const isSameData = (other: ScoreBook['document']): boolean =>
    other.key === key && isSameJson(other.read(), document.read());
  const owner = storage ?? globalThis;
  const byKey = unstoredByStorage.get(owner) ?? new Map<string, ScoreBook['unstored']>();
  const unstored =
    byKey.get(key) ?? (last && isSameData(last.document) ? last.unstored : new Map());
  unstoredByStorage.set(owner, byKey.set(key, unstored));
  return { document, unstored };
}

/** Names a kind of game by all that sets its difficulty, but for the starting level. */
export function tableName(rules: RuleSet, settings: Omit<GameOptions, 'rules' | 'seed'>): string {
  const { pace = 1, gravity = true, board = [], queue = [], goal, limit } = settings;
  const { [rules.levelName]: _, ...options } = rules.options;
  // An unset goal or limit is left out, so that tables stored by earlier releases keep their names.
  const ending = { ...(goal && { goal }), ...(limit && { limit }) };
  const traits = Object.entries({ ...options, pace, gravity, board, queue, ...ending });
  const pairs = traits.map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [rules.id, ...pairs.sort()].join(' ');
}

/** Reads storage afresh each time, so that another tab's scores are never lost. */
export function readTable({ document, unstored }: ScoreBook, table: string): TetrisScore[] {
  const kept = unstored.get(table)?.rows ?? [];
  const stored = document.read()?.tables[table] ?? [];
  return withRows(
    [],
    [...kept, ...stored.filter((row) => !kept.some((own) => isSameRow(row, own)))],
  );
}

export function writeTable(
  { document, unstored }: ScoreBook,
  table: string,
  rows: readonly TetrisScore[],
  onFailure?: (cause: unknown) => void,
): void {
  unstored.set(table, { rows, hasFailed: !!unstored.get(table)?.hasFailed });
  const written = [...unstored];
  const tables = { ...document.read()?.tables };
  for (const [name] of written) tables[name] = readTable({ document, unstored }, name);

  document.write({ tables }, (failure) => {
    // A storage may do its writing later without a word, so rows are kept until it shows them.
    const isShown = isSameJson(document.read()?.tables, tables);
    for (const [name, { rows }] of written) {
      // A table that has changed since is settled by its own write.
      if (unstored.get(name)?.rows !== rows) continue;
      if (isShown && !failure) unstored.delete(name);
      else unstored.set(name, { rows, hasFailed: !!failure });
    }
    bookChanges.emit();
    if (failure) onFailure?.(failure.cause);
  });
}

/** The row as it can be stored: two equal scores from one millisecond could not be told apart. */
export function withOwnDate(others: readonly TetrisScore[], row: TetrisScore): TetrisScore {
  if (!others.some((other) => isSameRow(other, row))) return row;
  return withOwnDate(others, { ...row, date: new Date(Date.parse(row.date) + 1).toISOString() });
}
