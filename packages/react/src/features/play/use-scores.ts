import { useEffect, useState } from 'react';
import { useStore } from '../../hooks/use-store';
import { useSession, useView } from '../../hooks/use-view';
import { combine, listen } from '../../session/dom';
import { readTable, type ScoreRow } from '../../storage/scores';
import { bookOf, tableOf } from './ranking';

interface Table {
  readonly rows: readonly ScoreRow[];
  readonly isStored: boolean;
}

/** The table for this kind of game. Storage is read after mounting, as a server has none. */
export function useScores(): Table | undefined {
  const session = useSession();
  // The kind of game follows from the rules and from the props.
  useStore(session.state, (state) => state.rules);
  const name = useView(() => tableOf(session));
  const storage = useView((view) => view.options.storage);
  const key = useView((view) => view.options.scoresKey);
  const [table, setTable] = useState<Table>();

  useEffect(() => {
    const book = bookOf(session);
    const read = (): void =>
      setTable({ rows: readTable(book, name), isStored: !book.unstored.has(name) });
    read();
    return combine(book.changes.subscribe(read), listen(window, 'storage', read));
  }, [session, name, storage, key]);

  return table;
}
