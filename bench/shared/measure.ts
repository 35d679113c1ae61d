import { median } from './statistics.ts';

const ROUNDS = 9;

/** Takes a sample from each contender in turn, after one round of warm-up. Gives the medians. */
export async function alternate<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  rounds: number = ROUNDS,
): Promise<Record<Name, number>> {
  const runs = (Object.keys(contenders) as Name[]).map((name) => ({
    name,
    samples: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { name, samples } of runs) samples.push(await contenders[name]());
  }
  const medians = runs.map(({ name, samples }) => [name, median(samples.slice(1))]);
  return Object.fromEntries(medians);
}

/** Milliseconds of CPU time, which other processes disturb less than the clock. */
export function cpuTime(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** How many a second `work` does, by CPU time. */
export function perSecond(count: number, work: (count: number) => void): number {
  return (count * 1000) / cpuTime(() => work(count));
}
