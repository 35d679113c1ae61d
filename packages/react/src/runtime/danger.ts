import type { Outcome } from '@minofall/engine';
import type { Scene } from './state';

/** The share of the rows, from the top, that a stack is in danger in. */
const DANGER_ZONE = 0.25;

/** The `y` of the stack's highest row, or the board's height if it is empty. */
export function topOfStack({ board }: Scene): number {
  const top = board.findIndex((row) => row.some(Boolean));
  return top < 0 ? board.length : top;
}

export function isToppedOut(outcome: Outcome | null): boolean {
  return outcome === 'blockOut' || outcome === 'lockOut';
}

/** Whether the stack, with the garbage that is about to rise, is near a top out that ends the game. */
export function isInDanger(state: Scene): boolean {
  const { status, outcome, rules, rising } = state;
  if (status === 'ready' || outcome || rules.topOut === 'clear') return false;
  return topOfStack(state) - rising < Math.floor(rules.height * DANGER_ZONE);
}
