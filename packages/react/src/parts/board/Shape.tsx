import type { Block, Cell } from '@minofall/engine';
import type { ReactNode } from 'react';
import { useSession, useView } from '../../hooks/use-view';
import { outline, stamp } from './outline';

export const PALETTE_SIZE = 7;
const STUD = 'h0';
const BRACKETS = 'm-3-6h-3v12h3m6-12h3v12h-3';

/** Which mark the cells of every piece carry. */
export type Marks = 'studs' | 'brackets' | 'patterns';

export interface Look {
  readonly marks: Marks;
  readonly isSquare: boolean;
}

export function useLook(): Look {
  const isSquare = useView((view) => view.options.theme === 'terminal');
  const hasPatterns = useView((view) => view.options.patterns && !!view.features.play);
  return { isSquare, marks: hasPatterns ? 'patterns' : isSquare ? 'brackets' : 'studs' };
}

export interface ShapeProps extends Look {
  readonly block: Pick<Block, 'name' | 'color'>;
  readonly cells: readonly Cell[];
}

/** The cells of one piece, drawn as one shape. */
export function Shape({ block, cells, marks, isSquare }: ShapeProps): ReactNode {
  const { state, view } = useSession();
  const kind = state.get().rules.pieces.findIndex(({ name }) => name === block.name);
  const pattern = view.get().features.play?.patternOf(kind) ?? STUD;
  const mark = { studs: STUD, brackets: BRACKETS, patterns: pattern }[marks];
  return (
    <g data-color={block.color && ((block.color - 1) % PALETTE_SIZE) + 1}>
      <path className="minofall-shape" d={outline(cells, isSquare)} />
      <path className={`minofall-mark minofall-${marks}`} d={stamp(cells, mark)} />
    </g>
  );
}
