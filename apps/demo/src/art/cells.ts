import type { Cell } from '@minofall/engine';

export function hasCell(cells: readonly Cell[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

/** Every cell of a grid, row by row from the top. */
export function gridCells(columns: number, rows: number): Cell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: index % columns,
    y: Math.floor(index / columns),
  }));
}

/** The cells of a picture whose marks pass a test. */
export function cellsWhere(rows: readonly string[], test: (mark: string) => boolean): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (test(mark) ? { x, y } : [])));
}
