import type { Cell } from '@minofall/engine';
import type { ReactNode } from 'react';
import { hasCell } from './cells';

export const PALETTE_SIZE = 7;

// A cell is 1 wide. The path keeps this far inside it, and a round stroke fills most of the rest.
const INSET = 0.25;
const CORE = 1 - 2 * INSET;

/** A rectangle for each cell, extended into its neighbours so that they look like one shape. */
function bodyPath(cells: readonly Cell[]): string {
  const has = (x: number, y: number) => hasCell(cells, { x, y });
  const parts = cells.flatMap(({ x, y }) => {
    const box = (across: number, down: number) =>
      `M${x + INSET} ${y + INSET}h${CORE + across}v${CORE + down}h${-CORE - across}z`;
    const right = has(x + 1, y);
    const below = has(x, y + 1);
    if (right && below && has(x + 1, y + 1)) return box(1, 1);
    return [box(right ? 1 : 0, 0), box(0, below ? 1 : 0)];
  });
  return parts.join('');
}

/** A path that marks the middle of each cell, given a round stroke. */
export function dotsPath(cells: readonly Cell[]): string {
  return cells.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join('');
}

interface PolyominoProps {
  readonly cells: readonly Cell[];
  readonly axes?: readonly Cell[];
  /** 1 to 7 from the palette, or 0 for grey. */
  readonly color: number;
  readonly className?: string;
}

/** Cells in the style of the game's pieces, for an SVG whose unit is one cell. */
export function Polyomino({ cells, axes = [], color, className }: PolyominoProps): ReactNode {
  return (
    <g className={className} style={{ color: `var(--color-${color})` }}>
      <path className="piece-body" d={bodyPath(cells)} />
      <path className="piece-studs" d={dotsPath(cells)} />
      <path className="piece-axis-rim" d={dotsPath(axes)} />
      <path className="piece-axis" d={dotsPath(axes)} />
    </g>
  );
}
