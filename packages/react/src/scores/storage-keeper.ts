import { reportFailure } from '../runtime/callbacks';
import { listen } from '../runtime/dom';
import type { Preferences } from '../runtime/preferences';
import type { ScoreKeeper } from './keeper';
import {
  addScore,
  bookChanges,
  readTable,
  renameScore,
  type ScoreBook,
  scoreBook,
  writeTable,
} from './score-book';

/** Keeps the top ten in the `storage` of the newest props. */
export function createStorageKeeper({ newestProps }: Preferences): ScoreKeeper {
  const openBook = (): ScoreBook => scoreBook(newestProps().storage, newestProps().scoresKey);
  let wasUnreadable = false;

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
      const book = openBook();
      return {
        status: 'ready',
        rows: readTable(book, table),
        hasUnsent: false,
        hasUnstored: book.unstored.has(table),
      };
    },

    open(table) {
      const { document, unstored } = openBook();
      document.read();
      // A failure to store has been reported, and has the same cause.
      if (!unstored.has(table)) reportReadFailure(document.damage ?? document.failure);
    },

    add(table, given) {
      const book = openBook();
      book.document.read();
      const { damage } = book.document;
      const row = addScore(book, table, given);
      const { failure } = book.document;
      if (damage) reportReadFailure(damage);
      if (!row) return null;
      if (failure) reportFailure(newestProps(), 'scoreNotSaved', failure.cause);
      let isNamed = false;
      return {
        row,
        status: () => (!isNamed ? 'naming' : openBook().unstored.has(table) ? 'failed' : 'saved'),
        rename: (name) => renameScore(openBook(), table, row, name),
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
      if (book.unstored.has(table)) writeTable(book, table, readTable(book, table));
    },
  };
}
