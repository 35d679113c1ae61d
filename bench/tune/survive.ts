import { classicRules, createGame } from '@minofall/engine';
import type { Bot } from '@minofall/engine/bot';
import { runAtOnce } from '../../packages/engine/src/bot/slices.ts';
import { survivePlanner } from '../../packages/engine/src/bot/survive/planner.ts';
import type { Effort } from '../../packages/engine/src/bot/survive/search.ts';
import type { Weights } from '../../packages/engine/src/bot/survive/weights.ts';
import { playPiece } from '../bot/play.ts';
import { riskOf, type Target } from './target.ts';

// The board is low and the beam narrow, so that a few thousand pieces tell candidates apart.
const RULES = classicRules({ pieces: 'hard', height: 15 });
const EFFORT: Effort = { isThorough: true, beams: [8], blindBeams: [] };
const PIECES_PER_CANDIDATE = 7000;
const RISK_PER_ROW = 1.4;

function meanRisk(weights: Weights, seed: string): number {
  const plan = survivePlanner(RULES, EFFORT, weights);
  const bot: Bot = { plan: (game) => runAtOnce(plan(game.getState())) };
  let game = createGame({ rules: RULES, seed });
  let sum = 0;
  for (let piece = 0; piece < PIECES_PER_CANDIDATE; piece++) {
    if (game.getState().status === 'over') {
      game = createGame({ rules: RULES, seed: `${seed}/${piece}` });
    }
    playPiece(game, bot);
    sum += riskOf(game, RISK_PER_ROW);
  }
  return sum / PIECES_PER_CANDIDATE;
}

export const surviveLarge: Target<Weights> = {
  seed: 'tune/large',
  start: {
    landingHeight: -2.92,
    erodedCells: 0.03,
    rowTransitions: -3.57,
    columnTransitions: -8.42,
    holes: 2.15,
    wells: -1.04,
    holeDepth: -0.96,
    rowsWithHoles: -13.43,
    distinctSteps: 0.83,
  },
  generations: 18,
  decimals: 2,
  spreadOf: (weight) => 0.3 * Math.abs(weight) + 0.6,
  cost: meanRisk,
};
