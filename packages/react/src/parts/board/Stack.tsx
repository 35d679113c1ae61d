import type { Block, Cell, Row } from '@minofall/engine';
import { memo, type ReactNode } from 'react';
import { useTetris } from '../scope';
import { Shape, type ShapeProps, useLook } from './Shape';

function groupByPiece(rows: readonly Row[], top: number): { block: Block; cells: Cell[] }[] {
  const groups = new Map<number, { block: Block; cells: Cell[] }>();
  rows.forEach((row, index) => {
    row.forEach((block, x) => {
      if (!block) return;
      if (!groups.has(block.id)) groups.set(block.id, { block, cells: [] });
      groups.get(block.id)?.cells.push({ x, y: top + index });
    });
  });
  return [...groups.values()];
}

function isSameShape(one: ShapeProps, other: ShapeProps): boolean {
  return (
    one.block === other.block &&
    one.kinds === other.kinds &&
    one.renderCell === other.renderCell &&
    one.isSquare === other.isSquare &&
    one.cells.length === other.cells.length &&
    one.cells.every(({ x, y }, index) => x === other.cells[index]?.x && y === other.cells[index].y)
  );
}

// With `memo`, a lock that clears nothing renders one shape instead of the whole stack.
const SettledShape = /* @__PURE__ */ memo(Shape, isSameShape);

export function Stack(): ReactNode {
  const board = useTetris((state) => state.board);
  const hiddenRows = useTetris((state) => state.hiddenRows);
  const look = useLook();
  return (
    <g className="minofall-stack">
      {groupByPiece([...hiddenRows, ...board], -hiddenRows.length).map((group) => (
        <SettledShape key={group.block.id} place="stack" {...group} {...look} />
      ))}
    </g>
  );
}
