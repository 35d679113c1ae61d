import { createEmitter } from '@minofall/engine/internal';
import { reportFailure } from '../../runtime/callbacks';
import type { ConfigStore } from '../../runtime/config-store';
import { combine, listen } from '../../runtime/dom';
import { isSameRow, tidyName, withRows } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import type { ScoreKeeper } from './keeper';
import type { ScoresProps } from './options';
import { openBook, type ScoreBook } from './score-book';

/** Tells the games on this page of a write. The `storage` event reaches only other tabs. */
const writes = /* @__PURE__ */ createEmitter<void>();

const topTen = (book: ScoreBook, table: string): TetrisScore[] =>
  withRows([], book.read().tables[table] ?? []);

const hasFailed = ({ buffer }: ScoreBook, table: string): boolean =>
  !!buffer.hasFailed && !!buffer.changes?.tables[table];

/** The row as it can be stored: two equal scores from one millisecond could not be told apart. */
function withOwnDate(others: readonly TetrisScore[], row: TetrisScore): TetrisScore {
  if (!others.some((other) => isSameRow(other, row))) return row;
  return withOwnDate(others, { ...row, date: new Date(Date.parse(row.date) + 1).toISOString() });
}

/** Keeps the top ten in the `storage` of the newest props. */
export function createStorageKeeper({ newestProps }: ConfigStore<ScoresProps>): ScoreKeeper {
  let lastBook: ScoreBook | undefined;
  let wasUnreadable = false;

  function currentBook(): ScoreBook {
    lastBook = openBook(newestProps(), lastBook);
    return lastBook;
  }

  /** Tells the host only once, until a read has succeeded again. */
  function reportReadFailure(failure: ErrorOptions | undefined): void {
    const isNew = !!failure && !wasUnreadable;
    wasUnreadable = !!failure;
    if (isNew) reportFailure(newestProps(), 'scoresNotLoaded', failure?.cause);
  }

  return {
    outbox: '',
    connect: (window, onChange) =>
      combine(writes.subscribe(onChange), listen(window, 'storage', onChange)),

    read(table) {
      const book = currentBook();
      const rows = topTen(book, table);
      return { status: 'ready', rows, hasUnsent: false, hasUnstored: hasFailed(book, table) };
    },

    open(table) {
      const book = currentBook();
      book.read();
      // A failure to store has been reported, and has the same cause.
      if (!hasFailed(book, table)) reportReadFailure(book.stored.damage ?? book.stored.readFailure);
    },

    add(table, given) {
      // The entry stays in this book, even if the props name another while it is being named.
      const book = currentBook();
      const others = topTen(book, table);
      if (book.stored.damage) reportReadFailure(book.stored.damage);
      const row = withOwnDate(others, given);
      if (!withRows(others, [row]).includes(row)) return null;
      let isReported = false;
      let isNaming = true;

      function rename(name: string): void {
        book.write({ tables: { [table]: [{ ...row, name: tidyName(name) }] } }, (failure) => {
          writes.emit();
          if (!failure || isReported) return;
          isReported = true;
          reportFailure(newestProps(), 'scoreNotSaved', failure.cause);
        });
      }

      rename('');
      return {
        row,
        progress: () => ({
          status: isNaming ? 'naming' : hasFailed(currentBook(), table) ? 'failed' : 'saved',
        }),
        rename,
        submit() {
          isNaming = false;
        },
        reopen() {
          isNaming = true;
        },
      };
    },

    retry(table) {
      const book = currentBook();
      if (hasFailed(book, table)) book.write({ tables: {} }, () => writes.emit());
    },
  };
}
