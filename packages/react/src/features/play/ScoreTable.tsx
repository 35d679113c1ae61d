import type { ReactNode } from 'react';
import { useTetris } from '../../hooks/use-tetris';
import { useLabels, useView } from '../../hooks/use-view';
import { isSameRow } from '../../storage/scores';
import { useScores } from './use-scores';

export function ScoreTable(): ReactNode {
  const labels = useLabels();
  const table = useScores();
  const newRow = useView((view) => view.newRow);
  const levelName = useTetris((state) => state.rules.levelName);
  const { locale } = labels;
  return (
    <>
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
    </>
  );
}

export function Scores(): ReactNode {
  return (
    <div className="minofall-scores">
      <ScoreTable />
    </div>
  );
}
