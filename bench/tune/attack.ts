import { classicRules, createGame, type Game, modernRules, type RuleSet } from '@minofall/engine';
import { attackPlanner } from '../../packages/engine/src/bot/attack/planner.ts';
import {
  type AttackWeights,
  attackWeightsFor,
} from '../../packages/engine/src/bot/attack/weights.ts';
import { runAtOnce } from '../../packages/engine/src/bot/slices.ts';
import { simulationOf } from '../../packages/engine/src/game/game.ts';
import { receiveGarbage } from '../../packages/engine/src/game/garbage.ts';
import { riskOf, type Target } from './target.ts';

interface Drill {
  readonly rules: RuleSet;
  /** Smaller than that of `'normal'`, to play more pieces in the time. */
  readonly budget: number;
  readonly pieces: number;
  /** How much of the gain a mean risk of 1 would be worth giving up. */
  readonly riskPrice: number;
  /** Whether garbage comes in the second half of the pieces. */
  readonly hasGarbage: boolean;
  /** What a game has earned. It is divided by the pieces played. */
  gain(game: Game): number;
}

const RISK_PER_ROW = 2;
const GARBAGE = { rows: 4, everyPieces: 14 };

function costOf(drill: Drill, weights: AttackWeights, seed: string): number {
  const { rules, budget, pieces, riskPrice, hasGarbage, gain } = drill;
  const plan = attackPlanner(rules, budget, weights);
  let game = createGame({ rules, seed, garbage: true });
  let cost = 0;
  for (let piece = 0; piece < pieces; piece++) {
    if (hasGarbage && piece > pieces / 2 && piece % GARBAGE.everyPieces === 0) {
      receiveGarbage(simulationOf(game), GARBAGE.rows);
      // A second lets it come due.
      game.advance(1000);
    }
    for (const action of runAtOnce(plan(game.getState())).actions) game.dispatch(action);
    cost += riskPrice * riskOf(game, RISK_PER_ROW);
    if (game.getState().status === 'over') {
      cost -= gain(game);
      game = createGame({ rules, seed: `${seed}/${piece}`, garbage: true });
    }
  }
  return (cost - gain(game)) / pieces;
}

/** Each run starts from the weights in use, so runs can follow one another. Zeros stay. */
function target(name: string, drill: Drill): Target<AttackWeights> {
  return {
    seed: `tune/${name}`,
    start: attackWeightsFor(drill.rules),
    generations: 12,
    decimals: 3,
    spreadOf: (weight) => 0.35 * Math.abs(weight),
    cost: (weights, seed) => costOf(drill, weights, seed),
  };
}

const classic = { hasGarbage: false, gain: (game: Game) => game.getState().score };

export const attackSpins = target('spins', {
  rules: modernRules(),
  budget: 1500,
  pieces: 1400,
  riskPrice: 10,
  hasGarbage: true,
  gain: (game) => game.getStats().attack ?? 0,
});

export const attackTetrominoes = target('tetrominoes', {
  ...classic,
  rules: classicRules(),
  budget: 1500,
  pieces: 2500,
  riskPrice: 60,
});

export const attackLarge = target('large-pieces', {
  ...classic,
  rules: classicRules({ pieces: 'hard' }),
  budget: 2500,
  pieces: 2500,
  riskPrice: 15,
});
