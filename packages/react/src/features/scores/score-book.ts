// All the tables that are stored under one `scoresKey`.
import type { GameSettings } from '@minofall/engine';
import { isRow, isSameRow, withRows } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import { DEFAULT_SCORES_KEY, StoredDocument } from '../../runtime/storage';
import { isSameJson } from '../../runtime/values';
import { BufferedDocument, type MergingSchema, type WriteBuffer } from './buffered-document';
import type { ScoresOptions } from './options';

interface Scores {
  readonly tables: Readonly<Record<string, readonly TetrisScore[]>>;
}

export type ScoreBook = BufferedDocument<Scores>;

const SCHEMA: MergingSchema<Scores> = {
  empty: { tables: {} },
  isValid: ({ tables }) =>
    tables.constructor === Object && Object.values(tables).every((rows) => rows.every(isRow)),
  salvage({ tables }) {
    const lists = Object.entries(tables).filter(([, rows]) => Array.isArray(rows));
    return { tables: Object.fromEntries(lists.map(([name, rows]) => [name, rows.filter(isRow)])) };
  },
  merge(content, changes) {
    const tables = { ...content.tables };
    for (const [name, own] of Object.entries(changes.tables)) {
      const rows = (tables[name] ?? []).map((row) => own.find((it) => isSameRow(it, row)) ?? row);
      tables[name] = withRows(rows, own);
    }
    return { tables };
  },
};

const buffers = /* @__PURE__ */ new WeakMap<object, Map<string, WriteBuffer<Scores>>>();

/** An inline `storage` is new at each render, and takes over from the `last` book of its data. */
export function openBook(
  { storage, scoresKey: key = DEFAULT_SCORES_KEY }: ScoresOptions,
  last?: ScoreBook,
): ScoreBook {
  const isSameData = ({ stored }: ScoreBook): boolean =>
    stored.key === key &&
    isSameJson(stored.read(), new StoredDocument(storage, key, SCHEMA).read());
  const owner = storage ?? globalThis;
  const byKey = buffers.get(owner) ?? new Map<string, WriteBuffer<Scores>>();
  const buffer = byKey.get(key) ?? (last && isSameData(last) ? last.buffer : {});
  buffers.set(owner, byKey.set(key, buffer));
  return new BufferedDocument(storage, key, SCHEMA, buffer);
}

/** Names a kind of game by all that sets its difficulty, but for the starting level. */
export function tableName(settings: GameSettings): string {
  const { rules, pace, gravity, board, queue, goal, limit } = settings;
  const { [rules.levelName]: _, ...options } = rules.options;
  // An unset goal or limit is left out, so that tables stored by earlier releases keep their names.
  const ending = { ...(goal && { goal }), ...(limit && { limit }) };
  const others = { pace, gravity, board, queue, ...ending };
  // An option of the rule set may have the name of one of those.
  const own = Object.entries(options).map(([name, value]) => [
    Object.hasOwn(others, name) ? `rules.${name}` : name,
    value,
  ]);
  const traits = [...own, ...Object.entries(others)];
  const pairs = traits.map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [rules.id, ...pairs.sort()].join(' ');
}
