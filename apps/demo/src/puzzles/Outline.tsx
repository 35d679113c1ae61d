import type { Cell } from '@minofall/engine';
import { useTetris } from '@minofall/react';
import type { ReactNode } from 'react';
import { outlinedCells } from './puzzle';

/** The side of a cell on `<TetrisBoard>`, in its SVG units. */
const BOARD_CELL = 20;

/** Cells that are yet to be filled, for an SVG whose unit is one cell. */
export function Outline({ cells }: { readonly cells: readonly Cell[] }): ReactNode {
  const boxes = cells.map(({ x, y }) => `M${x + 0.26} ${y + 0.26}h.48v.48h-.48z`);
  return <path className="outline" d={boxes.join('')} />;
}

/** What is left of a puzzle's outline. A clear moves the stack off it, and so takes it away. */
export function OutlineLeft({ board }: { readonly board: readonly string[] }): ReactNode {
  const rows = useTetris((state) => state.board);
  const hasCleared = useTetris((state) => state.lines > 0);
  if (hasCleared) return null;
  return (
    <g transform={`scale(${BOARD_CELL})`}>
      <Outline cells={outlinedCells(board, rows.length).filter(({ x, y }) => !rows[y]?.[x])} />
    </g>
  );
}
