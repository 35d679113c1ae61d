import { createGame } from '@minofall/engine';
import { OUTLINED, optionsOf, type Puzzle, stackOf } from './puzzle';

/** A sentence that says why the puzzle cannot even be started, if it cannot. */
export function faultOf(puzzle: Puzzle): string | undefined {
  const { board, queue, goal } = puzzle;
  const stack = stackOf(board);
  if (!queue.length) return 'There are no pieces yet.';
  if (goal.kind === 'dig' && !stack.length) return 'There is nothing to dig out yet.';
  if (goal.kind === 'shape' && !board.join('').includes(OUTLINED)) {
    return 'There is no shape yet. Draw it with the outline brush.';
  }
  if (stack.some((row) => !row.includes('.'))) return 'A row is full already. Leave a gap in it.';
  const game = createGame(optionsOf(puzzle));
  if (game.getState().status === 'over' || game.getStats().pieces > 0) {
    return 'The stack leaves the first piece no room to enter.';
  }
  return undefined;
}
