import type { GameOptions, RuleSet } from '@minofall/engine';
import type { TetrisScore } from '../runtime/score-source';
import { DEFAULT_SCORES_KEY, StoredDocument, type TetrisStorage } from '../runtime/storage';
import { createEmitter } from '../runtime/store';
import { isRow, isSameRow, tidyName, withRows } from './rows';

interface Scores {
  readonly tables: Readonly<Record<string, readonly TetrisScore[]>>;
}

/** All the tables that are stored under one `scoresKey`. */
export interface ScoreBook {
  readonly document: StoredDocument<Scores>;
  /** Tables that storage would not take. They last until the page closes. */
  readonly unstored: Map<string, readonly TetrisScore[]>;
}

function isValid({ tables }: Scores): boolean {
  return tables.constructor === Object && Object.values(tables).every((rows) => rows.every(isRow));
}

/** Emits after a write to any book on the page. */
export const bookChanges = /* @__PURE__ */ createEmitter<void>();
const unstoredByStorage = /* @__PURE__ */ new WeakMap<object, Map<string, ScoreBook['unstored']>>();

export function scoreBook(storage: TetrisStorage | undefined, key = DEFAULT_SCORES_KEY): ScoreBook {
  const owner = storage ?? globalThis;
  const byKey = unstoredByStorage.get(owner) ?? new Map<string, ScoreBook['unstored']>();
  const unstored = byKey.get(key) ?? new Map();
  unstoredByStorage.set(owner, byKey.set(key, unstored));
  return { document: new StoredDocument(storage, key, isValid), unstored };
}

/** Names a kind of game by all that sets its difficulty, but for the starting level. */
export function tableName(rules: RuleSet, settings: Omit<GameOptions, 'rules'>): string {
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
  const kept = unstored.get(table) ?? [];
  const stored = document.read()?.tables[table] ?? [];
  return withRows(
    [],
    [...kept, ...stored.filter((row) => !kept.some((own) => isSameRow(row, own)))],
  );
}

export function writeTable(book: ScoreBook, table: string, rows: readonly TetrisScore[]): void {
  const tables = { ...book.document.read()?.tables, [table]: rows };
  if (book.document.write({ tables })) book.unstored.delete(table);
  else book.unstored.set(table, rows);
  bookChanges.emit();
}

/** Returns the row as it was stored, or `null` if it did not make the table. */
export function addScore(book: ScoreBook, table: string, given: TetrisScore): TetrisScore | null {
  const others = readTable(book, table);
  const row = { ...given };
  // Two equal scores from the same millisecond could not be told apart.
  while (others.some((other) => isSameRow(other, row))) {
    row.date = new Date(Date.parse(row.date) + 1).toISOString();
  }
  const rows = withRows(others, [row]);
  if (!rows.includes(row)) return null;
  writeTable(book, table, rows);
  return row;
}

export function renameScore(book: ScoreBook, table: string, row: TetrisScore, name: string): void {
  const rename = (other: TetrisScore): TetrisScore =>
    isSameRow(other, row) ? { ...other, name: tidyName(name) } : other;
  writeTable(book, table, readTable(book, table).map(rename));
}
