import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright';

const ROUNDS = 7;
// Just over a frame, so that each press is styled and laid out before the next.
const PRESS_INTERVAL_MS = 18;

/** Milliseconds of the main thread's CPU time. */
export interface Cost {
  /** Script, style and layout. */
  readonly work: number;
  readonly script: number;
  /** Painting, input handling and garbage collection too. */
  readonly all: number;
}

/** Gives a function that reads one of Chromium's performance metrics, as of that moment. */
type Meter = () => Promise<(name: string) => number>;

export async function attachMeter(page: Page): Promise<Meter> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return (name) => metrics.find((metric) => metric.name === name)?.value ?? NaN;
  };
}

/** The cost of each of the `count` things that `act` does. */
export async function costOfEach(
  page: Page,
  count: number,
  act: (count: number) => Promise<void>,
): Promise<Cost> {
  const read = await attachMeter(page);
  const before = await read();
  await act(count);
  const after = await read();
  const each = (name: string): number => ((after(name) - before(name)) * 1000) / count;
  const script = each('ScriptDuration');
  const work = script + each('RecalcStyleDuration') + each('LayoutDuration');
  return { work, script, all: each('TaskDuration') };
}

export function sidewaysKey(press: number): string {
  return press % 2 ? 'ArrowRight' : 'ArrowLeft';
}

/** Presses at a steady rate, so that every game's own clock runs for equally long. */
export function costOfMove(
  page: Page,
  presses: number,
  intervalMs = PRESS_INTERVAL_MS,
): Promise<Cost> {
  return costOfEach(page, presses, async () => {
    for (let press = 0; press < presses; press++) {
      await Promise.all([page.keyboard.press(sidewaysKey(press)), sleep(intervalMs)]);
    }
  });
}

/** Samples each contender in turn, round after round. Gives the samples of each. */
export async function takeTurns<Contender, Sample>(
  contenders: readonly Contender[],
  sample: (contender: Contender) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = contenders.map((): Sample[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, each] of contenders.entries()) samples[index]?.push(await sample(each));
  }
  return samples;
}
