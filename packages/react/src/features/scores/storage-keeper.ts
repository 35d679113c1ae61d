import { reportFailure } from '../../runtime/callbacks';
import type { ConfigStore } from '../../runtime/config-store';
import { listen } from '../../runtime/dom';
import { isSameRow, tidyName, withRows } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import type { ScoreKeeper } from './keeper';
import type { ScoresProps } from './options';
import {
  bookChanges,
  readTable,
  type ScoreBook,
  scoreBook,
  withOwnDate,
  writeTable,
} from './score-book';

/** Keeps the top ten in the `storage` of the newest props. */
export function createStorageKeeper({ newestProps }: ConfigStore<ScoresProps>): ScoreKeeper {
  let lastBook: ScoreBook | undefined;
  const hasFailed = (table: string): boolean => !!openBook().unstored.get(table)?.hasFailed;
  let wasUnreadable = false;

  function openBook(): ScoreBook {
    lastBook = scoreBook(newestProps(), lastBook);
    return lastBook;
  }

  /** Tells the host only once, until a read has succeeded again. */
  function reportReadFailure(failure: ErrorOptions | undefined): void {
    const isNew = !!failure && !wasUnreadable;
    wasUnreadable = !!failure;
    if (isNew) reportFailure(newestProps(), 'scoresNotLoaded', failure?.cause);
  }

  return {
    subscribe: bookChanges.subscribe,
    connect: (window) => listen(window, 'storage', () => bookChanges.emit()),

    read(table) {
      const rows = readTable(openBook(), table);
      return { status: 'ready', rows, hasUnsent: false, hasUnstored: hasFailed(table) };
    },

    open(table) {
      const { document } = openBook();
      document.read();
      // A failure to store has been reported, and has the same cause.
      if (!hasFailed(table)) reportReadFailure(document.damage ?? document.readFailure);
    },

    add(table, given) {
      // The entry stays in this book, even if the props name another while it is being named.
      const book = openBook();
      const others = readTable(book, table);
      const { damage } = book.document;
      if (damage) reportReadFailure(damage);
      const row = withOwnDate(others, given);
      const rows = withRows(others, [row]);
      if (!rows.includes(row)) return null;
      let isReported = false;
      let isNamed = false;

      function write(rows: readonly TetrisScore[]): void {
        writeTable(book, table, rows, (cause) => {
          if (!isReported) reportFailure(newestProps(), 'scoreNotSaved', cause);
          isReported = true;
        });
      }

      write(rows);
      return {
        row,
        status: () => (!isNamed ? 'naming' : hasFailed(table) ? 'failed' : 'saved'),
        rename(name) {
          const renamed = (other: TetrisScore): TetrisScore =>
            isSameRow(other, row) ? { ...other, name: tidyName(name) } : other;
          write(readTable(book, table).map(renamed));
        },
        submit() {
          isNamed = true;
        },
        reopen() {
          isNamed = false;
        },
      };
    },

    retry(table) {
      const book = openBook();
      if (hasFailed(table)) writeTable(book, table, readTable(book, table));
    },
  };
}
