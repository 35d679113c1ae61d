import { allStrings, type TetrisLabels } from '../languages/all';
import { useLabels, useScope } from './scope';

/** Every string of the game inside a root or a view: its language, amended by its `labels`. */
export function useTetrisLabels(): Required<TetrisLabels> {
  useScope('useTetrisLabels');
  return useLabels(allStrings);
}
