// Finds what plainly stops a puzzle from being solved. It does not search for a solution.
import { createGame } from '@minofall/engine';
import { counted } from '../ui/counted';
import { COLUMNS, optionsOf, type Puzzle, rulesOf } from './puzzle';

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function gapsIn(row: string): number {
  return row.replaceAll('#', '').length;
}

function cellsInQueue({ rules, queue }: Puzzle): number {
  const { pieces } = rulesOf(rules);
  const sizeOf = (name: string) =>
    pieces.find((piece) => piece.name === name)?.shapes[0]?.cells.length ?? 0;
  return sum(queue.map(sizeOf));
}

/** The fewest cells that must be filled to reach the goal. */
function cellsNeeded({ board, goal }: Puzzle): number {
  const gaps = board.filter((row) => row.includes('#')).map(gapsIn);
  if (goal.kind === 'score') return 0;
  if (goal.kind !== 'lines') return sum(gaps) || COLUMNS;
  const fullestFirst = gaps.sort((a, b) => a - b);
  return sum(Array.from({ length: goal.amount }, (_, index) => fullestFirst[index] ?? COLUMNS));
}

/** A sentence that says why the puzzle cannot be played, if it cannot. */
export function faultOf(puzzle: Puzzle): string | undefined {
  const { board, queue, goal } = puzzle;
  if (!queue.length) return 'There are no pieces yet.';
  if (goal.kind === 'dig' && !board.length) return 'There is nothing to dig out yet.';
  if (board.some((row) => gapsIn(row) === 0)) return 'A row is full already. Leave a gap in it.';
  const needed = cellsNeeded(puzzle);
  const given = cellsInQueue(puzzle);
  if (given < needed) {
    return `The goal needs at least ${counted(needed, 'cell')} filled, and the pieces have ${given}.`;
  }
  const game = createGame(optionsOf(puzzle));
  if (game.getState().status === 'over' || game.getStats().pieces > 0) {
    return 'The stack leaves the first piece no room to enter.';
  }
  return undefined;
}
