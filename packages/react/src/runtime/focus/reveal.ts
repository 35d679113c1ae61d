import { type Cleanup, hasFocus } from '../dom';
import type { Runtime } from '../runtime';

const LEAST_SCROLL: ScrollIntoViewOptions = {
  block: 'nearest',
  inline: 'nearest',
  behavior: 'instant',
};

/** Shows the whole game where it fits, and otherwise the top of the board, where pieces enter. */
function reveal(board: Element): void {
  board.closest('.minofall-stage')?.scrollIntoView(LEAST_SCROLL);
  board.scrollIntoView(LEAST_SCROLL);
  if (board.getBoundingClientRect().top < -1) {
    board.scrollIntoView({ ...LEAST_SCROLL, block: 'start' });
  }
}

/**
 * A game in play keeps the page from scrolling, so it must be in view when a person begins to play.
 * A resume always brings it there. A start or a takeover from the bot does so only if the top of
 * the board is hidden, and a game that starts by itself never does.
 */
export function revealOnPlay(runtime: Runtime, root: HTMLElement): Cleanup {
  let last = runtime.state.get();

  return runtime.state.subscribe(() => {
    const before = last;
    last = runtime.state.get();
    const { status, mode } = last;
    if (status === before.status && mode === before.mode) return;
    if (status !== 'playing' || mode !== 'manual' || !hasFocus(root)) return;
    if (before.status === 'ready' && runtime.config.get().autoStart) return;
    const board = root.querySelector('.minofall-board');
    if (!board) return;
    const { top, height } = board.getBoundingClientRect();
    if (height > 0 && (before.status === 'paused' || top < 0)) reveal(board);
  });
}
