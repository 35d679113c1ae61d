import type { TetrisScore } from '@minofall/react';
import type { ReactNode } from 'react';
import { counted } from '../ui/counted';
import { figureOf } from './figures';

interface TopTenProps {
  readonly label: string;
  readonly rows: readonly TetrisScore[];
}

function detailsOf({ lines, date }: TetrisScore): string {
  const day = new Date(date);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const when = day.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year });
  return `${counted(lines, 'row')} · ${when}`;
}

/** The date goes under the name, so that a phone has room for the longest one. */
export function TopTen({ label, rows }: TopTenProps): ReactNode {
  return (
    <table className="top-ten" aria-label={label}>
      <thead className="spoken">
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Name</th>
          <th scope="col">{rows[0]?.time === undefined ? 'Score' : 'Time'}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <td>
              <span>{index + 1}</span>
            </td>
            <td>
              <bdi>{row.name || 'Player'}</bdi> <small>{detailsOf(row)}</small>
            </td>
            <td>{figureOf(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
