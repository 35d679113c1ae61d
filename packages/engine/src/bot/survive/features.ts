import { countBits, heightOf, holesOf } from '../bits';
import type { Weights } from './weights';

/** The three features that depend on one column alone: its transitions, holes and their depth. */
export function valueOfHoles(column: number, weights: Weights): number {
  const holes = holesOf(column);
  // Each run of holes has two ends. The transition at the column's top never varies.
  const transitions = 2 * countBits(holes & (column >> 1));
  const cellsAboveHoles = countBits(column & (column + 1));
  return (
    weights.columnTransitions * transitions +
    weights.holes * countBits(holes) +
    weights.holeDepth * cellsAboveHoles
  );
}

/** Each well cell counts once for itself and once for each empty cell straight below it. */
export function sumWells(left: number, column: number, right: number): number {
  let sum = 0;
  for (let wells = left & right & ~column; wells; wells &= wells - 1) {
    const cell = wells & -wells;
    sum += heightOf(cell) - heightOf(column & (cell - 1));
  }
  return sum;
}
