import { useEffect, useState } from 'react';
import { usePreference, useScope, useTetris, useView } from '../parts/scope';
import { combine, listen } from '../runtime/dom';
import { bookOf, tableOf } from './ranking';
import { readTable, type ScoreRow } from './score-book';

interface Table {
  readonly rows: readonly ScoreRow[];
  readonly isStored: boolean;
}

/** The table for this kind of game. Storage is read after mounting, as a server has none. */
export function useTable(): Table | undefined {
  const { seat } = useScope();
  // The kind of game follows from the game in the seat and from the props.
  useView(({ game }) => game);
  useTetris(({ rules }) => rules);
  useTetris(({ goal }) => goal);
  useTetris(({ limit }) => limit);
  const name = usePreference(() => tableOf(seat));
  const storage = usePreference(({ props }) => props.storage);
  const key = usePreference(({ props }) => props.scoresKey);
  const [table, setTable] = useState<Table>();

  useEffect(() => {
    const book = bookOf(seat);
    const read = (): void =>
      setTable({ rows: readTable(book, name), isStored: !book.unstored.has(name) });
    read();
    return combine(book.changes.subscribe(read), listen(window, 'storage', read));
  }, [seat, name, storage, key]);

  return table;
}
