import type { GameOptions, RuleSet } from '@minofall/engine';
import { StoredDocument, type TetrisStorage } from '../runtime/storage';
import { createEmitter, type Emitter } from '../runtime/store';

export interface ScoreRow {
  readonly name: string;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** Milliseconds to the goal. Only the rows of a game with a goal have it. */
  readonly time?: number;
  /** ISO 8601, in UTC. With the score, it tells one row from another. */
  readonly date: string;
}

interface Scores {
  readonly tables: Readonly<Record<string, readonly ScoreRow[]>>;
}

export interface ScoreBook {
  readonly document: StoredDocument<Scores>;
  /** Tables that storage would not take. They last until the page closes. */
  readonly unstored: Map<string, readonly ScoreRow[]>;
  readonly changes: Emitter<void>;
}

const TABLE_LENGTH = 10;

/** The longest name, in characters as a reader counts them. */
const MAX_NAME_LENGTH = 16;

// One character can be a pile of any number of accents.
const MAX_CODE_UNITS = 400;

function isRow({ name, score, lines, level, time = 0, date }: ScoreRow): boolean {
  const texts = [name, date].every((text) => typeof text === 'string');
  return texts && [score, lines, level, time, Date.parse(date)].every(Number.isFinite);
}

function isValid({ tables }: Scores): boolean {
  return tables.constructor === Object && Object.values(tables).every((rows) => rows.every(isRow));
}

const changes = /* @__PURE__ */ createEmitter<void>();
const unstoredByStorage = /* @__PURE__ */ new WeakMap<object, Map<string, ScoreBook['unstored']>>();

export function scoreBook(storage: TetrisStorage | undefined, key = 'minofall.scores'): ScoreBook {
  const owner = storage ?? globalThis;
  const byKey = unstoredByStorage.get(owner) ?? new Map<string, ScoreBook['unstored']>();
  const unstored = byKey.get(key) ?? new Map();
  unstoredByStorage.set(owner, byKey.set(key, unstored));
  return { document: new StoredDocument(storage, key, isValid), unstored, changes };
}

/** Names a kind of game by all that sets its difficulty, but for the starting level. */
export function tableName(rules: RuleSet, settings: GameOptions): string {
  const { pace = 1, gravity = true, board = [], queue = [], goal, limit } = settings;
  const { [rules.levelName]: _, ...options } = rules.options;
  // A game with no goal or limit keeps the table that it had before there were any.
  const ending = { ...(goal && { goal }), ...(limit && { limit }) };
  const traits = Object.entries({ ...options, pace, gravity, board, queue, ...ending });
  const pairs = traits.map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [rules.id, ...pairs.sort()].join(' ');
}

export function isSameRow(one: ScoreRow, other: ScoreRow | null): boolean {
  return one.date === other?.date && one.score === other.score;
}

function compareRows(one: ScoreRow, other: ScoreRow): number {
  return one.time === undefined ? other.score - one.score : one.time - (other.time ?? Infinity);
}

/** Best first. Of equal scores or times, the earlier ranks higher. */
function rank(rows: readonly ScoreRow[]): ScoreRow[] {
  return [...rows].sort(compareRows).slice(0, TABLE_LENGTH);
}

/** Reads storage afresh each time, so that another tab's scores are never lost. */
export function readTable({ document, unstored }: ScoreBook, table: string): ScoreRow[] {
  const kept = unstored.get(table) ?? [];
  const stored = document.read()?.tables[table] ?? [];
  return rank([...kept, ...stored.filter((row) => !kept.some((own) => isSameRow(row, own)))]);
}

function writeTable(book: ScoreBook, table: string, rows: readonly ScoreRow[]): void {
  const tables = { ...book.document.read()?.tables, [table]: rows };
  if (book.document.write({ tables })) book.unstored.delete(table);
  else book.unstored.set(table, rows);
  book.changes.emit();
}

/** Returns the row as it was stored, or `null` if it did not make the table. */
export function addScore(book: ScoreBook, table: string, given: ScoreRow): ScoreRow | null {
  const others = readTable(book, table);
  const row = { ...given };
  // Two equal scores from the same millisecond could not be told apart.
  while (others.some((other) => isSameRow(other, row))) {
    row.date = new Date(Date.parse(row.date) + 1).toISOString();
  }
  const rows = rank([...others, row]);
  if (!rows.includes(row)) return null;
  writeTable(book, table, rows);
  return row;
}

/** One trimmed line, cut only between whole characters. */
function tidyName(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment)
    : [...line];
  const kept = characters.slice(0, MAX_NAME_LENGTH);
  while (kept.join('').length > MAX_CODE_UNITS) kept.pop();
  return kept.join('').trim();
}

export function renameScore(book: ScoreBook, table: string, row: ScoreRow, name: string): void {
  const rename = (other: ScoreRow): ScoreRow =>
    isSameRow(other, row) ? { ...other, name: tidyName(name) } : other;
  writeTable(book, table, readTable(book, table).map(rename));
}
