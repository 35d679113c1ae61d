import { useMemo } from 'react';
import { resultOf } from '../../runtime/callbacks';
import type { TetrisResult } from '../../runtime/options';
import { useRuntime, useScene, useView } from '../scope';

/** What `onGameOver` gets, while the game is over, and else `null`. It stays the same object. */
export function useTetrisResult(): TetrisResult | null {
  useRuntime('useTetrisResult');
  const game = useView((view) => view.game);
  // With undo, one game can end more than once.
  const lastBoard = useScene(({ status, board }) => status === 'over' && board);
  return useMemo(() => {
    if (!game || !lastBoard) return null;
    const { outcome, score, lines, level } = game.getState();
    return outcome && resultOf(game, { reason: outcome, score, lines, level });
  }, [game, lastBoard]);
}
