import type { Page } from 'playwright';
import { median } from '../shared/measure.ts';
import type { Benchmark, Row } from '../shared/report.ts';
import { mount } from './contenders.ts';
import { type Address, inBrowser } from './site.ts';

const WARM_UP_MS = 2000;
const TRACE_MS = 12_000;
const FRAME_BUDGET_MS = 16.7;

const PAGES: Record<string, Address> = { easy: 'many', hard: 'many?hard' };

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

async function trace(page: Page): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await page.evaluate(() => void harness.markFrames());
  await browser?.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await page.waitForTimeout(TRACE_MS);
  return JSON.parse(String(await browser?.stopTracing())).traceEvents;
}

/** The CPU ms of the main thread's tasks, from the one that starts a frame up to the next such. */
function workPerFrame(events: readonly TraceEvent[]): number[] {
  const inOrder = [...events].sort((a, b) => a.ts - b.ts);
  const marks = inOrder.filter(({ name }) => name === 'frame');
  const tasks = inOrder.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === marks[0]?.pid && tid === marks[0]?.tid,
  );
  const work = marks.map(() => 0);
  let frame = -1;
  for (const { ts, dur = 0, tdur = 0 } of tasks) {
    while ((marks[frame + 1]?.ts ?? Infinity) <= ts + dur) frame++;
    if (frame >= 0) work[frame] = (work[frame] ?? 0) + tdur / 1000;
  }
  // The end of the trace cuts the last frame short.
  return work.slice(0, -1);
}

async function measure(page: Page): Promise<Row> {
  await mount(page);
  await page.waitForTimeout(WARM_UP_MS);
  const work = workPerFrame(await trace(page)).sort((a, b) => a - b);
  const inBudget = work.filter((ms) => ms <= FRAME_BUDGET_MS).length;
  const ms = (value = NaN): string => value.toFixed(1);
  return {
    'Frames a second': ((work.length * 1000) / TRACE_MS).toFixed(0),
    Median: ms(median(work)),
    '95th percentile': ms(work[Math.floor(work.length * 0.95)]),
    Worst: ms(work.at(-1)),
    [`Within ${FRAME_BUDGET_MS} ms`]: `${((100 * inBudget) / work.length).toFixed(1)}%`,
  };
}

export const manyGames: Benchmark = {
  name: 'many',
  title: 'Many games: main-thread ms for each frame of 24 attract-mode games',
  run: () =>
    inBrowser(async (visit) => {
      const rows: Row[] = [];
      for (const [pieces, address] of Object.entries(PAGES)) {
        rows.push({ Pieces: pieces, ...(await visit(address, measure)) });
      }
      return rows;
    }),
};
