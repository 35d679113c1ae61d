// Usage: npm run tune [-- small | large]
import { classicRules, type Game, type RuleSet } from '@minofall/engine';
import { assembleBot } from '../../packages/engine/src/bot/bot.ts';
import type { Effort } from '../../packages/engine/src/bot/search.ts';
import type { Weights } from '../../packages/engine/src/bot/weights.ts';
import { chooseNamed } from './command-line.ts';
import { minimize } from './cross-entropy.ts';
import { playPiece, playPieces } from './play.ts';
import { DT10_WEIGHTS, researchRules } from './research.ts';

/** Boards are short and beams narrow, so that a few thousand pieces tell candidates apart. */
interface Recipe {
  readonly rules: RuleSet;
  readonly effort: Effort;
  readonly start: Weights;
  readonly generations: number;
  /** How many pieces each candidate plays. */
  readonly pieces: number;
  /** How many times worse each further row of stack is. */
  readonly riskPerRow: number;
}

const RECIPES: Readonly<Record<string, Recipe>> = {
  small: {
    rules: researchRules(8),
    effort: { isThorough: true, beams: [], blindBeams: [4] },
    start: DT10_WEIGHTS,
    generations: 18,
    pieces: 5000,
    riskPerRow: 2,
  },
  large: {
    rules: classicRules({ pieces: 'hard', height: 15 }),
    effort: { isThorough: true, beams: [8], blindBeams: [] },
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
    pieces: 7000,
    riskPerRow: 1.4,
  },
};

// A lost game costs as much as this many pieces on a full board.
const LOSS_RISK = 10;

function toWeights(values: readonly number[]): Weights {
  const weights = { ...DT10_WEIGHTS };
  for (const [index, name] of (Object.keys(weights) as (keyof Weights)[]).entries()) {
    weights[name] = Math.round((values[index] as number) * 100) / 100;
  }
  return weights;
}

/** Losses are too rare to count in a short run, so tall stacks stand in for them. */
function riskOf(game: Game, riskPerRow: number): number {
  const { status, board } = game.getState();
  if (status === 'over') return LOSS_RISK;
  let risk = 1;
  for (const row of board) {
    if (row.some(Boolean)) break;
    risk /= riskPerRow;
  }
  return risk;
}

function meanRisk(recipe: Recipe, weights: Weights, seed: string): number {
  const bot = assembleBot(recipe.effort, () => weights);
  let sum = 0;
  playPieces(recipe.rules, seed, recipe.pieces, (game) => {
    playPiece(game, bot);
    sum += riskOf(game, recipe.riskPerRow);
  });
  return sum / recipe.pieces;
}

for (const [name, recipe] of chooseNamed(RECIPES)) {
  const { generations } = recipe;
  const tuned = minimize({
    seed: `tune/${name}`,
    start: Object.values(recipe.start),
    generations,
    cost: (candidate, seed) => meanRisk(recipe, toWeights(candidate), seed),
    onGeneration(generation, risk, center) {
      const weights = Object.values(toWeights(center)).join(' ');
      console.log(`${name} ${generation}/${generations}  risk ${risk.toFixed(4)}  ${weights}`);
    },
  });
  console.log(`Weights for ${name} pieces:`, toWeights(tuned));
}
