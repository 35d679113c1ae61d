import type { Block, Cell, Piece } from '@minofall/engine';
import type { ReactNode } from 'react';
import type { TetrisCell } from '../../runtime/options';
import { useConfig, useScene } from '../scope';
import { HostCells, type RenderCell } from './HostCells';
import { outline, stamp } from './outline';

const PALETTE_SIZE = 7;
// The marks on a cell, as SVG paths from its middle. A path of no length draws a dot.
const STUD = 'h0';
const BRACKETS = 'm-3-6h-3v12h3m6-12h3v12h-3';
const HATCHING = 'm-7 7l14-14m-14 6l6-6m2 14l6-6';
const PATTERNS = [
  'm-5 0h10',
  'm-4-4h8v8h-8z',
  'm-5 0h10m-5-5v10',
  'm-4 4l8-8',
  'm-4-4l8 8m0-8l-8 8',
  'm0-5v10',
  'm-5 4l5-8 5 8z',
];

/** A block's place in the palette, which begins again after its last colour. */
export function paletteColorOf({ color }: Pick<Block, 'color'>): number {
  return color && ((color - 1) % PALETTE_SIZE) + 1;
}

/** The patterns shift with each round of the palette, so no two kinds share colour and pattern. */
function patternOf(kind: number): string {
  return PATTERNS[(kind + Math.floor(kind / PALETTE_SIZE)) % PATTERNS.length] ?? STUD;
}

interface Look {
  readonly isSquare: boolean;
  /** The kinds of piece, if each is to have a pattern of its own. */
  readonly kinds: readonly Piece[] | undefined;
  readonly renderCell: RenderCell | undefined;
}

export function useLook(): Look {
  const isSquare = useConfig(({ props }) => props.theme === 'terminal');
  const hasPatterns = useConfig(({ settings }) => settings.patterns);
  const kinds = useScene(({ rules }) => (hasPatterns ? rules.pieces : undefined));
  const renderCell = useConfig(({ props }) => props.renderCell);
  return { isSquare, kinds, renderCell };
}

export interface ShapeProps extends Look {
  readonly block: Pick<Block, 'name' | 'color'> & Partial<Pick<Block, 'id'>>;
  readonly cells: readonly Cell[];
  readonly place: TetrisCell['place'];
  readonly clearingRows?: readonly number[] | undefined;
}

/** What is drawn on each cell. Garbage is hatched, so that it differs by more than its colour. */
function markOf({ block, kinds, isSquare }: ShapeProps): [name: string, path: string] {
  if ((block.id ?? 0) < 0) return ['hatching', HATCHING];
  if (!kinds) return isSquare ? ['brackets', BRACKETS] : ['studs', STUD];
  // A starting cell may have a colour and no name. It looks like the kind that has that colour.
  const kind = block.name ? kinds.findIndex(({ name }) => name === block.name) : block.color - 1;
  return ['patterns', patternOf(kind)];
}

/** The cells of one piece, drawn as one shape, or one by one by the host. */
export function Shape(props: ShapeProps): ReactNode {
  const { block, cells, place, isSquare, kinds, renderCell, clearingRows } = props;
  const { id = 0, name } = block;
  const color = paletteColorOf(block);
  const [markName, markPath] = markOf(props);
  const isGarbage = markName === 'hatching';
  return (
    <g data-color={color} data-garbage={isGarbage ? '' : undefined}>
      {renderCell ? (
        <HostCells render={renderCell} {...{ cells, clearingRows, id, name, color, place }} />
      ) : (
        <path className="minofall-shape" d={outline(cells, isSquare || isGarbage)} />
      )}
      {/* Patterns and hatching carry meaning, so they go on the host's blocks too. */}
      {(kinds || isGarbage || !renderCell) && (
        <path className={`minofall-mark minofall-${markName}`} d={stamp(cells, markPath)} />
      )}
    </g>
  );
}
