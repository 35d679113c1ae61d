import type { TetrisHandle } from '../session/controls';
import type { TetrisState } from '../session/session';
import { useScope } from './context';
import { useStore } from './use-store';

/** Reads the game inside `<TetrisRoot>`. The component re-renders when the result changes. */
export function useTetris<Selected>(selector: (state: TetrisState) => Selected): Selected {
  return useStore(useScope('useTetris').session.state, selector);
}

/** The controls of the game inside `<TetrisRoot>`. The object never changes. */
export function useTetrisControls(): TetrisHandle {
  return useScope('useTetrisControls').handle;
}
