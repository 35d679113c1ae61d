import { createGame, toText } from '@minofall/engine';

const MOVES = ['hardDrop', 'rotateCw', 'rotateCcw', 'left', 'right', 'softDrop', 'hold'];

/** The actions of a shortest win with no event that `isBanned`, or `null` if there is none. */
export function search(options, { isBanned = () => false, moves = MOVES } = {}) {
  const start = createGame({ ...options, undo: false });
  const open = [{ game: start, actions: [] }];
  const seen = new Set();
  for (const { game, actions } of open) {
    for (const move of moves) {
      const next = game.clone();
      const events = [];
      next.onEvent((event) => events.push(event));
      next.dispatch(move);
      if (!events.length || events.some(isBanned)) continue;
      const state = next.getState();
      if (state.outcome === 'won') return [...actions, move];
      const { piece, hold, canHold, score, lines } = state;
      const points = options.goal.score ? score : 0;
      const key = [
        toText(state),
        piece?.id,
        piece?.rotation,
        hold?.id,
        canHold,
        points,
        lines,
      ].join();
      if (state.outcome || seen.has(key)) continue;
      seen.add(key);
      open.push({ game: next, actions: [...actions, move] });
    }
  }
  return null;
}
