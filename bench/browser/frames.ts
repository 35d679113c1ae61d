// What each frame costs the main thread, from a trace.
import type { Page } from 'playwright';
import type { Row } from '../shared/report.ts';
import { percentile } from '../shared/statistics.ts';

const FRAME_BUDGET_MS = 16.7;

/** Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** CPU time. */
  readonly tdur?: number;
}

/** `dur` is time by the clock, and `tdur` is CPU time. */
type Timing = 'dur' | 'tdur';

async function trace(page: Page, act: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await page.evaluate(() => void harness.markFrames());
  await browser?.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await act();
  return JSON.parse(String(await browser?.stopTracing())).traceEvents;
}

/** The ms of the main thread's tasks, from the one that starts a frame up to the next such. */
function tasksByFrame(events: readonly TraceEvent[], timing: Timing): number[][] {
  const inOrder = [...events].sort((a, b) => a.ts - b.ts);
  const marks = inOrder.filter(({ name }) => name === 'frame');
  const tasks = inOrder.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === marks[0]?.pid && tid === marks[0]?.tid,
  );
  const frames = marks.map((): number[] => []);
  let frame = -1;
  for (const task of tasks) {
    while ((marks[frame + 1]?.ts ?? Infinity) <= task.ts + (task.dur ?? 0)) frame++;
    frames[frame]?.push((task[timing] ?? 0) / 1000);
  }
  // The end of the trace cuts the last frame short.
  return frames.slice(0, -1);
}

/** Sums up the frames that are drawn while `act` runs. */
export async function measureFrames(
  page: Page,
  timing: Timing,
  act: () => Promise<void>,
): Promise<Row> {
  const frames = tasksByFrame(await trace(page, act), timing);
  const work = frames.map((tasks) => tasks.reduce((sum, ms) => sum + ms, 0));
  const inBudget = work.filter((ms) => ms <= FRAME_BUDGET_MS).length;
  return {
    Frames: `${work.length}`,
    Median: percentile(work, 0.5).toFixed(1),
    '95th percentile': percentile(work, 0.95).toFixed(1),
    'Longest task': Math.max(...frames.flat()).toFixed(1),
    [`Within ${FRAME_BUDGET_MS} ms`]: `${((100 * inBudget) / work.length).toFixed(1)}%`,
  };
}
