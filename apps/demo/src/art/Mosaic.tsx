import type { ReactNode } from 'react';
import { cellsWhere } from './cells';
import { PALETTE_SIZE, Polyomino } from './Polyomino';

interface MosaicProps {
  /** Each letter is a piece, coloured by its place in the alphabet. A capital is an axis. */
  readonly rows: readonly string[];
  readonly className: string;
}

/** A decoration made of pieces. */
export function Mosaic({ rows, className }: MosaicProps): ReactNode {
  const letters = [...new Set(rows.join('').toLowerCase().match(/[a-z]/g))];
  return (
    <svg className={className} viewBox={`0 0 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {letters.map((letter) => (
        <Polyomino
          key={letter}
          className={`piece-${letter}`}
          color={((letter.charCodeAt(0) - 'a'.charCodeAt(0)) % PALETTE_SIZE) + 1}
          cells={cellsWhere(rows, (mark) => mark.toLowerCase() === letter)}
          axes={cellsWhere(rows, (mark) => mark === letter.toUpperCase())}
        />
      ))}
    </svg>
  );
}
