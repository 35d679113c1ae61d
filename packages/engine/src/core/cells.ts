/** A square of the grid. `x` counts from the left and `y` from the top visible row. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Tells whether a cell is a wall, the floor or part of the stack. */
export type IsSolid = (x: number, y: number) => boolean;

/** Tells whether `cells`, moved by `x` and `y`, overlap nothing. */
export function fits(cells: readonly Cell[], x: number, y: number, isSolid: IsSolid): boolean {
  // Shapes are frozen, and V8 iterates over a frozen array far more slowly than it indexes one.
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] as Cell;
    if (isSolid(x + cell.x, y + cell.y)) return false;
  }
  return true;
}

/** The board cells of a shape whose box has its corner at `x` and `y`. */
export function cellsOnBoard(cells: readonly Cell[], { x, y }: Cell): Cell[] {
  const moved = new Array<Cell>(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] as Cell;
    moved[index] = { x: x + cell.x, y: y + cell.y };
  }
  return moved;
}
