import type { Cell } from '@minofall/engine';
import { type ReactNode, useState } from 'react';
import { useEvents } from '../../hooks/use-view';
import { CELL } from '../../parts/board/outline';

const LONGEST_ROWS = 5;

/** A line above each column of a piece, as long as the drop or as the longest trail. */
function trailAbove(cells: readonly Cell[], rows: number): string {
  const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y < cell.y));
  const length = Math.min(rows, LONGEST_ROWS) * CELL;
  return tops.map(({ x, y }) => `M${(x + 0.5) * CELL} ${y * CELL}v${-length}`).join('');
}

/** Shows where a dropped piece came from, since it arrives at once. */
export function DropTrail(): ReactNode {
  const [trail, setTrail] = useState<{ id: number; path: string }>();
  useEvents(() => {
    let rows = 0;
    return (event) => {
      if (event.type === 'hardDrop') rows = event.rows;
      if (event.type === 'start' || event.type === 'lineClear') setTrail(undefined);
      if (event.type === 'lock' && event.cause === 'hardDrop') {
        setTrail({ id: event.piece.id, path: trailAbove(event.cells, rows) });
      }
    };
  });
  return trail && <path key={trail.id} className="minofall-trail" d={trail.path} />;
}
