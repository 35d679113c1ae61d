import type { ReactNode } from 'react';
import { cellsWhere } from '../art/cells';
import { dotsPath, Polyomino } from '../art/Polyomino';
import { Outline } from './Outline';
import { FILLED_MARKS, OUTLINED, withEmptyTop } from './puzzle';

interface BoardPictureProps {
  readonly className: string;
  /** The bottom rows. */
  readonly board: readonly string[];
  readonly columns: number;
  readonly rows: number;
  /** Drawn on top, one unit to a cell. */
  readonly children?: ReactNode;
}

export function BoardPicture(props: BoardPictureProps): ReactNode {
  const { className, board, columns, rows, children } = props;
  const cellsOf = (wanted: string) =>
    cellsWhere(withEmptyTop(board, rows, columns), (mark) => mark === wanted);
  return (
    <svg className={className} viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <path className="scene-dots" d={dotsPath(cellsOf('.'))} />
      <Outline cells={cellsOf(OUTLINED)} />
      {FILLED_MARKS.map((mark, color) => (
        <Polyomino key={mark} cells={cellsOf(mark)} color={color} />
      ))}
      {children}
    </svg>
  );
}
