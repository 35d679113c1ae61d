// The blocks that `renderCell` draws.
import type { Cell } from '@minofall/engine';
import { reject } from '@minofall/engine/internal';
import { createElement, memo, type ReactNode } from 'react';
import type { TetrisCell, TetrisLooks } from '../../runtime/options';
import { CELL } from './outline';

export type RenderCell = NonNullable<TetrisLooks['renderCell']>;

interface HostCellProps extends Omit<TetrisCell, 'size'> {
  readonly render: RenderCell;
}

/**
 * Calls a function directly, because React would take each new inline one for another component and
 * remount every block. The result of `memo` or `forwardRef` is an object, and cannot be called.
 */
const HostCell = /* @__PURE__ */ memo(function HostCell({ render, ...given }: HostCellProps) {
  const cell = { ...given, size: CELL };
  return typeof render === 'function' ? render(cell) : createElement(render, cell);
});

/** A browser draws nothing for HTML inside SVG. */
function rejectHtml(box: SVGSVGElement | null): void {
  const tag = box?.firstElementChild?.localName ?? '';
  if (!['div', 'span', 'img'].includes(tag)) return;
  reject('what renderCell draws', `<${tag}>`, 'SVG, such as <rect> or <image>');
}

interface HostCellsProps extends Omit<HostCellProps, keyof Cell | 'isClearing'> {
  readonly cells: readonly Cell[];
  readonly clearingRows: readonly number[] | undefined;
}

export function HostCells({ cells, clearingRows, ...props }: HostCellsProps): ReactNode {
  // A function with other source text may call other hooks, so its blocks are remounted.
  const key = String(props.render);
  return cells.map(({ x, y }, index) => (
    <svg
      // A block stays mounted as it turns or falls.
      key={index}
      ref={rejectHtml}
      className="minofall-cell"
      aria-hidden="true"
      x={x * CELL}
      y={y * CELL}
      width={CELL}
      height={CELL}
    >
      <HostCell key={key} {...props} x={x} y={y} isClearing={!!clearingRows?.includes(y)} />
    </svg>
  ));
}
