import { reject } from '@minofall/engine/internal';
import { type Backoff, createBackoff } from '../../runtime/backoff';
import { reportFailure } from '../../runtime/callbacks';
import { combine, listen } from '../../runtime/dom';
import { isRow, isSameRow, withRows } from '../../runtime/scores/rows';
import type { Table } from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';
import { createStore } from '../../runtime/store';
import { withTimeout } from '../../runtime/timeout';
import { createDraft, type Draft } from './draft';
import { type Drain, drainOutbox } from './drain';
import type { ScoreKeeper } from './keeper';
import type { ScoresOptions } from './options';
import { hasUnstoredEntries, outboxKey } from './outbox';
import { progressOf, sendEvents, waitingEntries } from './sender';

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
    if (!isRow(row)) reject(`each row in ${name}`, row, allowed);
    // A database gives `null` for a game that has no time.
    return { ...row, time: row.time ?? undefined };
  });
}

function withMissing(rows: readonly TetrisScore[], own: readonly TetrisScore[]): TetrisScore[] {
  return withRows(
    rows,
    own.filter((entry) => !rows.some((row) => isSameRow(row, entry))),
  );
}

/** Keeps scores with the `scoreSource` of the given props. */
export function createSourceKeeper(props: () => ScoresOptions): ScoreKeeper {
  const loaded = createStore<Loaded>({ table: undefined, status: 'loading', rows: undefined });
  /** Only the answer to the newest request counts. */
  let request: Promise<TetrisScore[]> | undefined;
  let wasFailing = false;
  let draft: Draft | undefined;
  /** What tries again by itself. It is there only while the keeper is connected. */
  let retries: { readonly loads: Backoff; readonly drain: Drain } | undefined;

  async function load(table: string, rows: Loaded['rows']): Promise<void> {
    const own = withTimeout('scoreSource.load', async (signal) =>
      checkRows((await props().scoreSource?.load(table, { signal })) as TetrisScore[]),
    );
    request = own;
    loaded.set({ table, rows, status: rows ? 'ready' : 'loading' });
    const [answer] = await Promise.allSettled([own]);
    if (request !== own) return;
    request = undefined;
    const isFailure = answer.status === 'rejected';
    const isNewFailure = isFailure && !wasFailing;
    wasFailing = isFailure;
    retries?.loads[isFailure ? 'fail' : 'reset']();
    loaded.set(isFailure ? { status: 'failed' } : { status: 'ready', rows: answer.value });
    if (isNewFailure) reportFailure(props(), 'scoresNotLoaded', answer.reason);
  }

  function reload(): void {
    const { table, status, rows } = loaded.get();
    if (table && status === 'failed') void load(table, rows);
  }

  function retry(): void {
    reload();
    draft?.keep();
    retries?.drain.sendNext();
  }

  return {
    retry,
    subscribe: (listener) =>
      combine(
        loaded.subscribe(listener),
        sendEvents.subscribe(() => listener()),
      ),

    connect(window, onRefusal) {
      const loads = createBackoff(reload);
      const drain = drainOutbox(props);
      retries = { loads, drain };
      return combine(
        () => draft?.submit(),
        () => {
          retries = undefined;
        },
        loads.reset,
        drain.stop,
        listen(window, 'online', retry),
        // The player can come back to a page that the browser keeps, and type the name then.
        listen(window, 'pagehide', ({ persisted }) => draft?.[persisted ? 'keep' : 'handOver']()),
        sendEvents.subscribe(({ outbox, entry, status, reason = '' }) => {
          if (outbox !== outboxKey(props())) return;
          if (status === 'refused') onRefusal(entry.id, reason);
          const { table, rows } = loaded.get();
          // The entry keeps its place until the server's own rows have come.
          if (status === 'saved' && entry.table === table) {
            void load(table, rows && withMissing(rows, [entry]));
          }
        }),
      );
    },

    read(table) {
      const { status, rows } = loaded.get().table === table ? loaded.get() : loaded.initial;
      const waiting = waitingEntries(props());
      const own = waiting.filter((entry) => entry.table === table);
      const hasUnsent = waiting.some(({ id }) => progressOf(id)?.status === 'failed');
      const hasUnstored = hasUnsent && hasUnstoredEntries(props());
      return { status, rows: rows ? withMissing(rows, own) : [], hasUnsent, hasUnstored };
    },

    open(table) {
      const isSame = loaded.get().table === table;
      if (!(isSame && request)) void load(table, isSame ? loaded.get().rows : undefined);
    },

    add(table, row, game) {
      // Only an attract game is not recorded, and a server could not check it.
      if (!game.settings.record) return null;
      draft = createDraft(props, table, row, game);
      if (props().scoreSource?.askName === false) draft.submit();
      return draft;
    },
  };
}
