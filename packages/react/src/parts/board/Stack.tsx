import type { Block, Cell, Row } from '@minofall/engine';
import { memo, type ReactNode } from 'react';
import { useScene } from '../scope';
import { Shape, type ShapeProps, useLook } from './Shape';

type Group = { block: Block; cells: Cell[] };

export function groupByPiece(rows: readonly Row[], top: number): [key: number | string, Group][] {
  const groups = new Map<number | string, Group>();
  rows.forEach((row, index) => {
    row.forEach((block, x) => {
      if (!block) return;
      // All the cells of a starting board have the id 0, and only those that look alike are joined.
      const key = block.id || `${block.color} ${block.name}`;
      if (!groups.has(key)) groups.set(key, { block, cells: [] });
      groups.get(key)?.cells.push({ x, y: top + index });
    });
  });
  return [...groups];
}

function isSameShape(one: ShapeProps, other: ShapeProps): boolean {
  return (
    one.block === other.block &&
    one.kinds === other.kinds &&
    one.renderCell === other.renderCell &&
    one.clearingRows === other.clearingRows &&
    one.isSquare === other.isSquare &&
    one.cells.length === other.cells.length &&
    one.cells.every(({ x, y }, index) => x === other.cells[index]?.x && y === other.cells[index].y)
  );
}

// With `memo`, a lock that clears nothing renders one shape instead of the whole stack.
const SettledShape = /* @__PURE__ */ memo(Shape, isSameShape);

export function Stack(): ReactNode {
  const board = useScene((scene) => scene.board);
  const hiddenRows = useScene((scene) => scene.hiddenRows);
  const look = useLook();
  // Only the host's blocks are drawn again for a clear delay.
  const clearingRows = useScene((scene) => look.renderCell && scene.clearingRows);
  return (
    <g className="minofall-stack">
      {groupByPiece([...hiddenRows, ...board], -hiddenRows.length).map(([key, group]) => (
        <SettledShape key={key} place="stack" clearingRows={clearingRows} {...group} {...look} />
      ))}
    </g>
  );
}
