// The rules of a match: two boards keep one time, and the attacks of each reach the other.
import { runClock, timeUntilDue } from '../game/clock';
import { apply } from '../game/inputs';
import { notifyAll } from '../game/notifier';
import { finishGame, type Simulation } from '../game/simulation';
import { endsMatch, otherSide, type Pair, SIDES, type Side, winnerOf } from './result';

type Boards = Pair<Simulation>;

/** Call this after anything that may have locked a piece. A finished board takes no more garbage. */
export function deliverGarbage(boards: Boards): void {
  for (const side of SIDES) {
    const receiver = boards[otherSide(side)];
    for (const { rows } of boards[side].garbage?.outbox.splice(0) ?? []) {
      if (!receiver.outcome) apply(receiver, { type: 'garbage', rows });
    }
  }
}

/**
 * Plays whole milliseconds on both boards. Returns `false` if the match's end cut that short.
 * Neither board gets ahead of a lock on the other, so garbage arrives when it is sent.
 */
export function runBoards(boards: Boards, ms: number): boolean {
  for (let left = ms; left > 0; ) {
    const running = boards.filter((board) => !board.outcome);
    if (!running.length || boards.some(endsMatch)) return false;
    const step = Math.min(left, ...running.map(timeUntilDue));
    // Both boards play the step even if a rule set throws, so that they end at one time.
    notifyAll(running.map((board) => () => runClock(board, step)));
    deliverGarbage(boards);
    left -= step;
  }
  return true;
}

/** Ends any game that still runs, and returns the winner. */
export function finishBoards(boards: Boards): Side | null {
  const winner = winnerOf(boards);
  for (const board of boards) if (!board.outcome) finishGame(board, 'ended');
  return winner;
}
