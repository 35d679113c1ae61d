import type { Game } from '@minofall/engine';

/** A set of weights to tune. */
export interface Target<Weights> {
  readonly seed: string;
  readonly start: Weights;
  readonly generations: number;
  /** The decimals that the weights are rounded to. */
  readonly decimals: number;
  spreadOf(weight: number): number;
  /** Lower is better. */
  cost(weights: Weights, seed: string): number;
}

// A loss is as bad as ten full boards.
const LOSS_RISK = 10;

/**
 * Losses are too rare to count in a short run, so tall stacks stand in for them. A full board has
 * a risk of 1, and each empty row divides it by `perRow`.
 */
export function riskOf(game: Game, perRow: number): number {
  const { status, board } = game.getState();
  if (status === 'over') return LOSS_RISK;
  let risk = 1;
  for (const row of board) {
    if (row.some(Boolean)) break;
    risk /= perRow;
  }
  return risk;
}
