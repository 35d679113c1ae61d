import type { Block, Cell, RuleSet } from '@minofall/engine';
import type { ReactNode } from 'react';
import { useTetris } from '../parts/scope';
import { CELL } from './outline';
import { Shape, useLook } from './Shape';

function enteringCells({ pieces }: RuleSet, name: string): readonly Cell[] {
  return pieces.find((piece) => piece.name === name)?.shapes[0]?.cells ?? [];
}

function measure(cells: readonly Cell[], axis: 'x' | 'y'): { size: number; middle: number } {
  const values = cells.map((cell) => cell[axis]);
  const start = Math.min(...values);
  const end = Math.max(...values) + 1;
  return { size: end - start, middle: (start + end) / 2 };
}

interface PreviewsProps {
  readonly blocks: readonly Pick<Block, 'name' | 'color'>[];
  readonly slots: number;
}

/** Pieces as they enter, one below the other. Each slot fits any piece, so nothing shifts. */
export function Previews({ blocks, slots }: PreviewsProps): ReactNode {
  const rules = useTetris((state) => state.rules);
  const look = useLook();
  const largest = (axis: 'x' | 'y'): number =>
    Math.max(...rules.pieces.map(({ name }) => measure(enteringCells(rules, name), axis).size));
  const width = largest('x') + 0.5;
  const height = largest('y') + 0.5;
  return (
    <svg
      className="minofall-previews"
      role="img"
      aria-label={blocks.map(({ name }) => name).join(', ')}
      aria-hidden={!blocks.length}
      // Short of room, a list loses its last pieces and does not shrink.
      preserveAspectRatio={slots > 1 ? 'xMidYMin slice' : undefined}
      viewBox={`0 0 ${width * CELL} ${height * slots * CELL}`}
    >
      {blocks.map((block, slot) => {
        const cells = enteringCells(rules, block.name);
        const x = width / 2 - measure(cells, 'x').middle;
        const y = height * (slot + 0.5) - measure(cells, 'y').middle;
        return (
          <g key={y} transform={`translate(${x * CELL} ${y * CELL})`}>
            <Shape block={block} cells={cells} place="preview" {...look} />
          </g>
        );
      })}
    </svg>
  );
}
