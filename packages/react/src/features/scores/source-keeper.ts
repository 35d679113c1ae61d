import { createEmitter, reject } from '@minofall/engine/internal';
import { createBackoff } from '../../runtime/backoff';
import { reportFailure } from '../../runtime/callbacks';
import type { ConfigStore } from '../../runtime/config-store';
import { combine, listen } from '../../runtime/dom';
import { isRow, withRows } from '../../runtime/scores/rows';
import type { Table } from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';
import { createStore, onChange } from '../../runtime/store';
import { withTimeout } from '../../runtime/timeout';
import { createDraft, type Draft } from './draft';
import type { ScoreKeeper } from './keeper';
import type { ScoresOptions, ScoresProps } from './options';
import { hasUnstoredEntries, openOutbox, outboxKey, statusOf } from './outbox';
import { drainOutbox, sends } from './sender';

const MAX_ROWS = 100;

interface Loaded {
  /** The name of the table that was last opened. */
  readonly table?: string;
  readonly status: Table['status'];
  /** `undefined` until the server has answered for this table. */
  readonly rows?: readonly TetrisScore[] | undefined;
  /** How many loads have failed in a row. */
  readonly failures: number;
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

/** Keeps scores with the `scoreSource` that the props have now. */
export function createSourceKeeper({ newestProps }: ConfigStore<ScoresProps>): ScoreKeeper {
  let lastProps = newestProps();
  const outbox = outboxKey(lastProps);
  const loaded = createStore<Loaded>({ status: 'loading', failures: 0 });
  const retries = createEmitter<void>();
  /** Only the answer to the newest request counts. */
  let request: Promise<TetrisScore[]> | undefined;
  let draft: Draft | undefined;

  /** A source that is replaced keeps its last props, so that its entries still go to it. */
  function props(): ScoresOptions {
    if (outboxKey(newestProps()) === outbox) lastProps = newestProps();
    return lastProps;
  }

  async function load(table: string, rows: Loaded['rows']): Promise<void> {
    const own = withTimeout('scoreSource.load', async (signal) =>
      checkRows((await props().scoreSource?.load(table, { signal })) as TetrisScore[]),
    );
    request = own;
    loaded.set({ table, rows, status: rows ? 'ready' : 'loading' });
    const [answer] = await Promise.allSettled([own]);
    if (request !== own) return;
    request = undefined;
    if (answer.status === 'fulfilled') {
      return loaded.set({ status: 'ready', rows: answer.value, failures: 0 });
    }
    const { failures } = loaded.get();
    loaded.set({ status: 'failed', failures: failures + 1 });
    if (!failures) reportFailure(props(), 'scoresNotLoaded', answer.reason);
  }

  function loadAgain(): void {
    const { table, status, rows } = loaded.get();
    if (table && status === 'failed') void load(table, rows);
  }

  function retry(): void {
    loadAgain();
    draft?.store();
    retries.emit();
  }

  return {
    outbox,
    retry,

    connect(window, publish, onRefusal) {
      const backoff = createBackoff(loadAgain);
      return combine(
        loaded.subscribe(publish),
        sends.subscribe(publish),
        () => draft?.submit(),
        backoff.reset,
        onChange(
          loaded,
          ({ failures }) => failures,
          (failures) => (failures ? backoff.fail() : backoff.reset()),
        ),
        drainOutbox(props, retries),
        listen(window, 'online', retry),
        // A request from a closing page might get no answer, so the next visit sends the draft. But
        // the player can come back to a page that the browser keeps, and type the name then.
        listen(window, 'pagehide', ({ persisted }) =>
          draft?.store(persisted ? {} : { isDraft: false }),
        ),
        sends.subscribe(({ entry, status, reason = '', ...sent }) => {
          if (sent.outbox !== outbox) return;
          if (status === 'refused') onRefusal(entry.id, reason);
          const { table, rows } = loaded.get();
          // The entry keeps its place until the server's own rows have come.
          if (status === 'saved' && entry.table === table) {
            void load(table, rows && withRows(rows, [entry]));
          }
        }),
      );
    },

    read(table) {
      const { status, rows } = loaded.get().table === table ? loaded.get() : loaded.initial;
      const { entries } = openOutbox(props()).read();
      const own = entries.filter((entry) => entry.table === table);
      const hasUnsent = entries.some((entry) => statusOf(entry) === 'failed');
      const hasUnstored = hasUnsent && hasUnstoredEntries(props());
      return { status, rows: rows ? withRows(rows, own) : [], hasUnsent, hasUnstored };
    },

    open(table) {
      const isSame = loaded.get().table === table;
      if (!(isSame && request)) void load(table, isSame ? loaded.get().rows : undefined);
    },

    add(table, row, game) {
      // An attract game is not recorded, so a server could not check it.
      if (!game.settings.record) return null;
      draft = createDraft(props, table, row, game);
      if (props().scoreSource?.askName === false) draft.submit();
      return draft;
    },
  };
}
