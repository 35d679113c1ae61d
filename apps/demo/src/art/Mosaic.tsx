import type { Cell } from '@minofall/engine';
import type { ReactNode } from 'react';
import { Polyomino } from './Polyomino';

const COLOR_COUNT = 7;

/** The cells of a picture whose marks pass a test. */
export function cellsWhere(rows: readonly string[], test: (mark: string) => boolean): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (test(mark) ? { x, y } : [])));
}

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
          color={((letter.charCodeAt(0) - 'a'.charCodeAt(0)) % COLOR_COUNT) + 1}
          cells={cellsWhere(rows, (mark) => mark.toLowerCase() === letter)}
          axes={cellsWhere(rows, (mark) => mark === letter.toUpperCase())}
        />
      ))}
    </svg>
  );
}
