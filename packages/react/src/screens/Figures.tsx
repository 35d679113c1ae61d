import type { GameStats } from '@minofall/engine';
import type { ReactNode } from 'react';
import { formatTime } from '../labels/time';
import { useLabels } from '../parts/scope';

/** How a finished game was played. */
export function Figures({ stats }: { readonly stats: GameStats }): ReactNode {
  const labels = useLabels();
  const { locale } = labels;
  const decimals = (value: number, digits: number): string =>
    value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const figures = {
    time: formatTime(stats.time, locale),
    pieces: stats.pieces.toLocaleString(locale),
    piecesPerSecond: decimals(stats.piecesPerSecond, 2),
    keysPerPiece: decimals(stats.keysPerPiece, 1),
  };
  const clears = Object.entries(stats.clears);
  return (
    <div className="minofall-figures">
      {Object.entries(figures).map(([name, text]) => (
        <div key={name}>
          <span>{labels[name as keyof typeof figures]}</span> <b data-figure={name}>{text}</b>
        </div>
      ))}
      {clears.length > 0 && (
        <div className="minofall-clears" data-figure="clears">
          {clears.map(([rows, count]) => (
            <span key={rows}>{labels.clears(Number(rows), count)}</span>
          ))}
        </div>
      )}
    </div>
  );
}
