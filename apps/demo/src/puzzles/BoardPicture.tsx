import type { ReactNode } from 'react';
import { cellsWhere } from '../art/cells';
import { dotsPath, Polyomino } from '../art/Polyomino';

interface BoardPictureProps {
  readonly className: string;
  /** The bottom rows. */
  readonly board: readonly string[];
  readonly columns: number;
  readonly rows: number;
}

export function BoardPicture({ className, board, columns, rows }: BoardPictureProps): ReactNode {
  const above = Array.from({ length: rows - board.length }, () => '.'.repeat(columns));
  const picture = [...above, ...board];
  return (
    <svg className={className} viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <path className="scene-dots" d={dotsPath(cellsWhere(picture, (mark) => mark === '.'))} />
      <Polyomino cells={cellsWhere(picture, (mark) => mark === '#')} color={0} />
    </svg>
  );
}
