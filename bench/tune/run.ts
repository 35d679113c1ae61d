// Usage: npm run tune [-- name ...]
import { chooseNamed } from '../shared/command-line.ts';
import { attackLarge, attackSpins, attackTetrominoes } from './attack.ts';
import { minimize } from './cross-entropy.ts';
import { surviveLarge } from './survive.ts';
import type { Target } from './target.ts';

function tune<Weights extends object>(target: Target<Weights>): Weights {
  const { seed, generations, decimals } = target;
  const names = Object.keys(target.start);
  const start: number[] = Object.values(target.start);
  const round = (value: number): number => Math.round(value * 10 ** decimals) / 10 ** decimals;
  const toWeights = (values: readonly number[]): Weights =>
    Object.fromEntries(values.map((value, index) => [names[index], round(value)])) as Weights;

  const tuned = minimize({
    seed,
    start,
    spreads: start.map(target.spreadOf),
    generations,
    cost: (candidate, gameSeed) => target.cost(toWeights(candidate), gameSeed),
    onGeneration(generation, cost, center) {
      const weights = center.map(round).join(' ');
      console.log(`${generation}/${generations}  cost ${cost.toFixed(4)}  ${weights}`);
    },
  });
  return toWeights(tuned);
}

const RUNS = {
  'survive-large': () => tune(surviveLarge),
  'attack-spins': () => tune(attackSpins),
  'attack-tetrominoes': () => tune(attackTetrominoes),
  'attack-large': () => tune(attackLarge),
};

for (const [name, run] of chooseNamed<() => object>(RUNS)) console.log(name, run());
