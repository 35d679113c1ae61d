import { type ComponentPropsWithoutRef, useContext, useEffect, useState } from 'react';
import { definePart } from '../parts/part';
import { useLabels, usePreference, useScope, useStore, useTetris, useView } from '../parts/scope';
import { combine, listen } from '../runtime/dom';
import { bookOf, PlacingContext, tableOf } from './ranking';
import { isSameRow, readTable, type ScoreRow } from './score-book';

interface Table {
  readonly rows: readonly ScoreRow[];
  readonly isStored: boolean;
}

/** The table for this kind of game. Storage is read after mounting, as a server has none. */
function useTable(): Table | undefined {
  const { seat } = useScope();
  // The kind of game follows from the game in the seat and from the props.
  useView(({ game }) => game);
  useTetris(({ rules }) => rules);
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

/** The top ten for the kind of game that its root plays, with the newest row marked. */
export const TetrisHighScores = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHighScores', 'minofall-scores', (props) => {
  const labels = useLabels();
  const table = useTable();
  const newRow = useStore(useContext(PlacingContext), ({ newRow }) => newRow);
  const levelName = useTetris((state) => state.rules.levelName);
  const { locale } = labels;
  return (
    <div {...props}>
      {table?.rows.length === 0 && labels.noScores}
      {!!table?.rows.length && (
        <table aria-label={labels.highScores}>
          <thead>
            <tr>
              {(['rank', 'name', 'score', 'lines', levelName, 'date'] as const).map((column) => (
                <th key={column} scope="col">
                  <span className={column === 'rank' ? 'minofall-unseen' : undefined}>
                    {labels[column]}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, index) => (
              <tr key={row.date + row.score} aria-current={isSameRow(row, newRow) || undefined}>
                <td>{index + 1}</td>
                <td>
                  <bdi>{row.name || labels.anonymous}</bdi>
                </td>
                <td>{row.score.toLocaleString(locale)}</td>
                <td>{row.lines.toLocaleString(locale)}</td>
                <td>{row.level}</td>
                <td>{new Date(row.date).toLocaleDateString(locale, { dateStyle: 'short' })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {table?.isStored === false && <div className="minofall-note">{labels.notStored}</div>}
    </div>
  );
});
