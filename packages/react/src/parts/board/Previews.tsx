import type { Block, Cell, RuleSet } from '@minofall/engine';
import { type ReactNode, useMemo } from 'react';
import { useScene } from '../scope';
import { CELL } from './outline';
import { Shape, useLook } from './Shape';

function spawnCells({ pieces }: RuleSet, name: string): readonly Cell[] {
  return pieces.find((piece) => piece.name === name)?.shapes[0]?.cells ?? [];
}

function measure(cells: readonly Cell[], axis: 'x' | 'y'): { size: number; middle: number } {
  const values = cells.map((cell) => cell[axis]);
  const start = Math.min(...values);
  const end = Math.max(...values) + 1;
  return { size: end - start, middle: (start + end) / 2 };
}

/** In cells, with a margin. */
function roomForAnyPiece(rules: RuleSet): { width: number; height: number } {
  const largest = (axis: 'x' | 'y'): number =>
    Math.max(...rules.pieces.map(({ name }) => measure(spawnCells(rules, name), axis).size));
  return { width: largest('x') + 0.5, height: largest('y') + 0.5 };
}

type Previewed = Pick<Block, 'name' | 'color'>;

interface PreviewProps {
  readonly block: Previewed | undefined;
  /** Hides it from screen readers, where the list around it names the piece already. */
  readonly isSilent?: boolean;
}

/** A piece as it spawns, or an empty place. The picture fits any piece, so nothing shifts. */
export function Preview({ block, isSilent }: PreviewProps): ReactNode {
  const rules = useScene((scene) => scene.rules);
  const look = useLook();
  const { width, height } = useMemo(() => roomForAnyPiece(rules), [rules]);
  const cells = block ? spawnCells(rules, block.name) : [];
  const x = width / 2 - measure(cells, 'x').middle;
  const y = height / 2 - measure(cells, 'y').middle;
  return (
    <svg
      className="minofall-preview"
      role="img"
      aria-label={block?.name}
      aria-hidden={!block || isSilent}
      viewBox={`0 0 ${width * CELL} ${height * CELL}`}
    >
      {block && (
        <g transform={`translate(${x * CELL} ${y * CELL})`}>
          <Shape block={block} cells={cells} place="preview" {...look} />
        </g>
      )}
    </svg>
  );
}

interface PreviewsProps {
  readonly blocks: readonly Previewed[];
  readonly slots: number;
}

/** Pieces one below the other. Where room is short, the last ones are left out whole. */
export function Previews({ blocks, slots }: PreviewsProps): ReactNode {
  return (
    <div
      className="minofall-previews"
      role="img"
      aria-label={blocks.map(({ name }) => name).join(', ')}
      aria-hidden={!blocks.length}
    >
      {Array.from({ length: slots }, (_, slot) => (
        <div key={slot} className="minofall-slot">
          <Preview block={blocks[slot]} isSilent />
        </div>
      ))}
    </div>
  );
}
