import { reportFailure } from '../runtime/callbacks';
import { reject } from '../runtime/checks';
import { combine, listen } from '../runtime/dom';
import type { TetrisOptions } from '../runtime/options';
import type { TetrisScore } from '../runtime/score-source';
import { createStore } from '../runtime/store';
import type { ScoreKeeper, Table } from './keeper';
import { hasUnstoredEntries, outboxKey } from './outbox';
import { isRow, isSameRow, tidyName, withRows } from './rows';
import {
  amendEntry,
  draftEntry,
  reasonOf,
  sendDueEntries,
  sendEvents,
  statusOf,
  submitDraft,
  waitingEntries,
} from './sender';

const MAX_ROWS = 100;

interface Loaded {
  /** The name of the table that was last opened. */
  readonly table: string | undefined;
  readonly status: Table['status'];
  /** `undefined` until the server has answered for this table. */
  readonly rows: readonly TetrisScore[] | undefined;
}

function checkRows(rows: readonly TetrisScore[]): TetrisScore[] {
  const name = 'the result of scoreSource.load';
  if (!Array.isArray(rows)) reject(name, rows, 'a list of rows');
  return rows.slice(0, MAX_ROWS).map((row) => {
    const allowed = '{ name, score, lines, level, date }, with the date as text';
    if (!row || !isRow(row)) reject(`each row in ${name}`, row, allowed);
    // A database gives `null` for a game that has no time.
    return { ...row, time: row.time ?? undefined };
  });
}

/** Keeps scores with the `scoreSource` of the given props. */
export function createSourceKeeper(props: () => TetrisOptions): ScoreKeeper {
  const loaded = createStore<Loaded>({ table: undefined, status: 'loading', rows: undefined });
  /** Only the answer to the newest request counts. */
  let request: Promise<TetrisScore[]> | undefined;
  let wasFailing = false;
  let lastEntryId = '';

  async function fetchRows(table: string): Promise<TetrisScore[]> {
    return checkRows((await props().scoreSource?.load(table)) as TetrisScore[]);
  }

  async function load(table: string, rows: Loaded['rows']): Promise<void> {
    const own = fetchRows(table);
    request = own;
    loaded.set({ table, rows, status: rows ? 'ready' : 'loading' });
    const [answer] = await Promise.allSettled([own]);
    if (request !== own) return;
    request = undefined;
    const isFailure = answer.status === 'rejected';
    const isNewFailure = isFailure && !wasFailing;
    wasFailing = isFailure;
    loaded.set(isFailure ? { status: 'failed' } : { status: 'ready', rows: answer.value });
    if (isNewFailure) reportFailure(props(), 'scoresNotLoaded', answer.reason);
  }

  function withMissing(rows: readonly TetrisScore[], own: readonly TetrisScore[]): TetrisScore[] {
    return withRows(
      rows,
      own.filter((entry) => !rows.some((row) => isSameRow(row, entry))),
    );
  }

  function retry(): void {
    const { table, status, rows } = loaded.get();
    if (table && status === 'failed') void load(table, rows);
    // Stores the last entry again, in case storage refused it or has been cleared.
    amendEntry(props(), lastEntryId, {});
    sendDueEntries(props);
  }

  return {
    retry,
    subscribe: (listener) =>
      combine(
        loaded.subscribe(listener),
        sendEvents.subscribe(() => listener()),
      ),

    connect(window) {
      sendDueEntries(props);
      return combine(
        listen(window, 'online', retry),
        // A request made now might get no answer, so the next visit sends the draft.
        listen(window, 'pagehide', () => amendEntry(props(), lastEntryId, { isDraft: false })),
        sendEvents.subscribe((delivery) => {
          const { table, rows } = loaded.get();
          if (delivery?.outbox !== outboxKey(props()) || delivery.entry.table !== table) return;
          // The entry keeps its place until the server's own rows have come.
          void load(table, rows && withMissing(rows, [delivery.entry]));
        }),
        () => submitDraft(props, lastEntryId),
      );
    },

    read(table) {
      const { status, rows } = loaded.get().table === table ? loaded.get() : loaded.initial;
      const waiting = waitingEntries(props());
      const own = waiting.filter((entry) => entry.table === table);
      const hasUnsent = waiting.some(({ id }) => statusOf(id) === 'failed');
      const hasUnstored = hasUnsent && hasUnstoredEntries(props());
      return { status, rows: rows ? withMissing(rows, own) : [], hasUnsent, hasUnstored };
    },

    open(table) {
      const isSame = loaded.get().table === table;
      if (!(isSame && request)) void load(table, isSame ? loaded.get().rows : undefined);
    },

    add(table, row, game) {
      const id = draftEntry(props, table, row, game);
      lastEntryId = id;
      if (props().scoreSource?.askName === false) submitDraft(props, id);
      return {
        row: { ...row, id },
        status: () => statusOf(id) ?? 'saving',
        reason: () => reasonOf(id),
        rename: (name) => amendEntry(props(), id, { name: tidyName(name) }),
        submit: () => submitDraft(props, id),
      };
    },
  };
}
