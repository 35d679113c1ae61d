// Usage: npm run tune
import { classicRules, createGame, type Game } from '@minofall/engine';
import { assembleBot } from '../../packages/engine/src/bot/bot.ts';
import type { Effort } from '../../packages/engine/src/bot/search.ts';
import type { Weights } from '../../packages/engine/src/bot/weights.ts';
import { minimize } from './cross-entropy.ts';
import { playPiece } from './play.ts';

// The board is low and the beam narrow, so that a few thousand pieces tell candidates apart.
const RULES = classicRules({ pieces: 'hard', height: 15 });
const EFFORT: Effort = { isThorough: true, beams: [8], blindBeams: [] };
const PIECES_PER_CANDIDATE = 7000;
const GENERATIONS = 18;

// Each further row of stack is this many times worse, and a loss is worth ten full boards.
const RISK_PER_ROW = 1.4;
const LOSS_RISK = 10;

const START: Weights = {
  landingHeight: -2.92,
  erodedCells: 0.03,
  rowTransitions: -3.57,
  columnTransitions: -8.42,
  holes: 2.15,
  wells: -1.04,
  holeDepth: -0.96,
  rowsWithHoles: -13.43,
  distinctSteps: 0.83,
};

function toWeights(values: readonly number[]): Weights {
  const weights = { ...START };
  for (const [index, name] of (Object.keys(weights) as (keyof Weights)[]).entries()) {
    weights[name] = Math.round((values[index] as number) * 100) / 100;
  }
  return weights;
}

/** Losses are too rare to count in a short run, so tall stacks stand in for them. */
function riskOf(game: Game): number {
  const { status, board } = game.getState();
  if (status === 'over') return LOSS_RISK;
  let risk = 1;
  for (const row of board) {
    if (row.some(Boolean)) break;
    risk /= RISK_PER_ROW;
  }
  return risk;
}

function meanRisk(weights: Weights, seed: string): number {
  const bot = assembleBot(EFFORT, () => weights);
  let game = createGame({ rules: RULES, seed });
  let sum = 0;
  for (let piece = 0; piece < PIECES_PER_CANDIDATE; piece++) {
    if (game.getState().status === 'over') {
      game = createGame({ rules: RULES, seed: `${seed}/${piece}` });
    }
    playPiece(game, bot);
    sum += riskOf(game);
  }
  return sum / PIECES_PER_CANDIDATE;
}

const tuned = minimize({
  seed: 'tune/large',
  start: Object.values(START),
  generations: GENERATIONS,
  cost: (candidate, seed) => meanRisk(toWeights(candidate), seed),
  onGeneration(generation, risk, center) {
    const weights = Object.values(toWeights(center)).join(' ');
    console.log(`${generation}/${GENERATIONS}  risk ${risk.toFixed(4)}  ${weights}`);
  },
});
console.log('Weights for large pieces:', toWeights(tuned));
