// Measures the board for speech. Columns count from 1 at the left, and rows from 1 at the floor.
import type { FallingPiece } from '@minofall/engine';
import type { TetrisState } from '../../runtime/state';
import type { SpokenRun } from './strings';

/** Whether each cell is filled, as rows from the floor up. */
type Grid = readonly (readonly boolean[])[];

export interface Place {
  readonly column: number;
  readonly row: number;
}

/** Joins rising numbers that follow one another: 1, 2, 3, 7 gives 1 to 3, and 7 to 7. */
function toRuns(numbers: readonly number[]): SpokenRun[] {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, index) => ({ first, last: lasts[index] as number }));
}

/** Counts the empty cells of a row or column from 1. */
function emptyIn(cells: readonly boolean[]): number[] {
  return cells.flatMap((isFilled, index) => (isFilled ? [] : index + 1));
}

/** The stack, as far up as it has any cell. */
export function stackOf({ hiddenRows, board }: TetrisState): Grid {
  const rows = [...hiddenRows, ...board].map((row) => row.map(Boolean)).reverse();
  return upToLast(rows, (row) => row.includes(true));
}

function upToLast<T>(items: readonly T[], counts: (item: T) => boolean): T[] {
  return items.slice(0, items.map(counts).lastIndexOf(true) + 1);
}

/** The cells of a column, from the floor to its highest filled one. */
function columnOf(grid: Grid, column: number): boolean[] {
  return upToLast(
    grid.map((row) => !!row[column - 1]),
    Boolean,
  );
}

export function gapsInRow(stack: Grid, row: number): SpokenRun[] {
  return toRuns(emptyIn(stack[row - 1] ?? []));
}

/** A hole is an empty cell with a filled one somewhere above it. */
export function surveyColumn(stack: Grid, column: number): { height: number; holes: SpokenRun[] } {
  const cells = columnOf(stack, column);
  return { height: cells.length, holes: toRuns(emptyIn(cells)) };
}

/** The cells of a piece whose own `y` is `top`. */
export function placesOf({ rules }: TetrisState, piece: FallingPiece, top: number): Place[] {
  return piece.cells.map(({ x, y }) => ({ column: piece.x + x + 1, row: rules.height - top - y }));
}

/** The columns that a piece fills in each of its rows, from the top. */
export function shapeOf(places: readonly Place[]): SpokenRun[][] {
  const rows = [...new Set(places.map(({ row }) => row))].sort((one, other) => other - one);
  return rows.map((row) => {
    const columns = places.filter((place) => place.row === row).map(({ column }) => column);
    return toRuns(columns.sort((one, other) => one - other));
  });
}

/** The rows that locking these cells would clear, and the new holes that would be left after that. */
export function surveyLanding(
  state: TetrisState,
  places: readonly Place[],
): { rows: number; holes: number } {
  const stack = stackOf(state);
  const height = Math.max(stack.length, ...places.map(({ row }) => row));
  const locked = Array.from({ length: height }, (_, y) =>
    Array.from(
      { length: state.rules.width },
      (_, x) =>
        !!stack[y]?.[x] || places.some(({ column, row }) => column === x + 1 && row === y + 1),
    ),
  );
  const isFull = (row: readonly boolean[]): boolean => !row.includes(false);
  // Full rows are emptied in place, so that every other cell keeps its number.
  const left = locked.map((row) => (isFull(row) ? [] : row));
  const holes = [...new Set(places.map(({ column }) => column))].flatMap((column) => {
    const heightBefore = columnOf(stack, column).length;
    const empty = emptyIn(columnOf(left, column));
    return empty.filter((row) => row > heightBefore && !isFull(locked[row - 1] ?? []));
  });
  return { rows: locked.filter(isFull).length, holes: holes.length };
}
