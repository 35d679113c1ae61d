// How far a game has come, in rows, as moves are tried on it.
import { countBits, holesOf, MASK_ROWS, raise } from '../bot/bits';
import { afterLock, type Surface } from '../bot/surface';
import type { Goal } from '../game/goals';
import { STARTING_BLOCK } from '../game/stack';
import type { GameState } from '../game/state';
import type { Spot } from '../places/prepared-piece';
import type { RuleSet } from '../rules/rule-set';

export interface Progress {
  readonly surface: Surface;
  readonly lines: number;
  /** The bottom rows that still hold cells of the starting board. */
  readonly rowsToDig: number;
}

export function progressOf({ board, lines }: GameState, surface: Surface): Progress {
  const toDig = board.filter((row) => row.some((cell) => cell?.id === STARTING_BLOCK.id));
  return { surface, lines, rowsToDig: toDig.length };
}

export function afterMove({ surface, lines, rowsToDig }: Progress, spot: Spot): Progress {
  const { form, x, row } = spot;
  const fullRows = surface.columns.reduce(
    (full, column, index) =>
      full & (column | raise(form.masks[index - 1 - x] ?? 0, row - surface.base)),
  );
  // A raised mask loses its top rows. This one keeps only the full rows that were still to be dug.
  const dugRows = raise(fullRows, Math.max(0, MASK_ROWS + surface.base - rowsToDig));
  return {
    surface: afterLock(surface, spot),
    lines: lines + countBits(fullRows),
    rowsToDig: rowsToDig - countBits(dugRows),
  };
}

/** The fewest rows that a race has yet to clear. */
export function rowsToGo({ surface, lines, rowsToDig }: Progress, goal: Goal = {}): number {
  const toEmpty = goal.emptyBoard ? surface.height : 0;
  return Math.max(0, (goal.lines ?? 0) - lines, goal.dig ? rowsToDig : 0, toEmpty);
}

export function rowsWithHoles({ columns }: Surface): number {
  return countBits(columns.reduce((rows, column) => rows | holesOf(column), 0));
}

/** It is 1 for an empty board, and near 0 for a full one with a hole in every row. */
export function healthOf(surface: Surface, { height }: RuleSet): number {
  return Math.max(1, 2 * height - surface.height - rowsWithHoles(surface)) / (2 * height);
}
