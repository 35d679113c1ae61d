import { type ComponentPropsWithoutRef, useContext } from 'react';
import { formatExactTime } from '../labels/time';
import { definePart } from '../parts/part';
import { useLabels, useStore, useTetris } from '../parts/scope';
import { PlacingContext } from './ranking';
import { isSameRow, type ScoreRow } from './score-book';
import { useTable } from './use-table';

/** What a row is ranked by: its time in a race, and otherwise its score. */
export function formatRanked({ time, score }: ScoreRow, locale: string): string {
  return time === undefined ? score.toLocaleString(locale) : formatExactTime(time, locale);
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
  const rankedBy = useTetris(({ goal }) => (goal ? 'time' : 'score'));
  const { locale } = labels;
  return (
    <div {...props}>
      {table?.rows.length === 0 && labels.noScores}
      {!!table?.rows.length && (
        <table aria-label={labels.highScores}>
          <thead>
            <tr>
              {(['rank', 'name', rankedBy, 'lines', levelName, 'date'] as const).map((column) => (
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
                <td>{formatRanked(row, locale)}</td>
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
