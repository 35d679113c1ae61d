import type { Block, Cell } from '@minofall/engine';
import type { ReactNode } from 'react';
import { useSession, useView } from '../../hooks/use-view';
import { outline, stamp } from './outline';

const PALETTE_SIZE = 7;
const STUD = 'h0';
const BRACKETS = 'm-3-6h-3v12h3m6-12h3v12h-3';
const PATTERNS = [
  'm-5 0h10',
  'm-4-4h8v8h-8z',
  'm-5 0h10m-5-5v10',
  'm-4 4l8-8',
  'm-4-4l8 8m0-8l-8 8',
  'm0-5v10',
  'm-5 4l5-8 5 8z',
];

/** Which mark the cells of every piece carry. */
export type Marks = 'studs' | 'brackets' | 'patterns';

export interface Look {
  readonly marks: Marks;
  readonly isSquare: boolean;
}

export function useLook(): Look {
  const isSquare = useView((view) => view.options.theme === 'terminal');
  const hasPatterns = useView((view) => view.options.patterns);
  return { isSquare, marks: hasPatterns ? 'patterns' : isSquare ? 'brackets' : 'studs' };
}

// Each round of the palette shifts the patterns, so that no two kinds share both.
function patternOf(kind: number): string {
  return PATTERNS[(kind + Math.floor(kind / PALETTE_SIZE)) % PATTERNS.length] ?? STUD;
}

export interface ShapeProps extends Look {
  readonly block: Pick<Block, 'name' | 'color'>;
  readonly cells: readonly Cell[];
}

/** The cells of one piece, drawn as one shape. */
export function Shape({ block, cells, marks, isSquare }: ShapeProps): ReactNode {
  const { pieces } = useSession().state.get().rules;
  const kind = pieces.findIndex(({ name }) => name === block.name);
  const mark = { studs: STUD, brackets: BRACKETS, patterns: patternOf(kind) }[marks];
  return (
    <g data-color={block.color && ((block.color - 1) % PALETTE_SIZE) + 1}>
      <path className="minofall-shape" d={outline(cells, isSquare)} />
      <path className={`minofall-mark minofall-${marks}`} d={stamp(cells, mark)} />
    </g>
  );
}
