import { randomBelow, streamKey } from '../../packages/engine/src/core/random.ts';
import { mean } from '../shared/statistics.ts';

export interface Tuning {
  readonly seed: string;
  readonly start: readonly number[];
  /** How far from `start` the first candidates lie, as a standard deviation for each number. */
  readonly spreads: readonly number[];
  readonly generations: number;
  /** Lower is better. The candidates of a generation all get the same seed. */
  cost(candidate: readonly number[], seed: string): number;
  onGeneration(generation: number, medianCost: number, center: readonly number[]): void;
}

const POPULATION = 32;
const ELITE = 8;

// Costs are noisy, so the spread narrows slowly and the last centres are averaged.
const SPREAD_LEARNING_RATE = 0.2;
const AVERAGED_SHARE = 1 / 3;

function columnMeans(rows: readonly (readonly number[])[]): number[] {
  return (rows[0] ?? []).map((_, index) => mean(rows.map((row) => row[index] as number)));
}

/** Nearly normal numbers, as the sum of twelve uniform ones: the same on every platform. */
function createNormals(seed: string): () => number {
  const key = streamKey(seed);
  const steps = 1 << 20;
  let drawn = 0;
  return () => {
    let sum = -6;
    for (let term = 0; term < 12; term++) sum += randomBelow(steps, key, drawn++) / steps;
    return sum;
  };
}

/** The cross-entropy method: draws candidates around a centre, and moves it to the best of them. */
export function minimize(tuning: Tuning): number[] {
  const { seed, start, generations, cost, onGeneration } = tuning;
  const normal = createNormals(seed);
  const centers: number[][] = [];
  let center = [...start];
  let { spreads } = tuning;

  for (let generation = 1; generation <= generations; generation++) {
    const ranked = Array.from({ length: POPULATION }, () => {
      const candidate = center.map((value, index) => value + normal() * (spreads[index] as number));
      return { candidate, cost: cost(candidate, `${seed}/${generation}`) };
    }).sort((a, b) => a.cost - b.cost);
    const elite = ranked.slice(0, ELITE).map(({ candidate }) => candidate);

    spreads = spreads.map((spread, index) => {
      const offsets = elite.map((best) => (best[index] as number) - (center[index] as number));
      const eliteSpread = Math.sqrt(mean(offsets.map((offset) => offset * offset)));
      return spread + SPREAD_LEARNING_RATE * (eliteSpread - spread);
    });
    center = columnMeans(elite);
    centers.push(center);
    onGeneration(generation, ranked[POPULATION / 2]?.cost ?? 0, center);
  }
  return columnMeans(centers.slice(-Math.ceil(generations * AVERAGED_SHARE)));
}
