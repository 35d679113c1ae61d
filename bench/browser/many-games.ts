import type { Page } from 'playwright';
import type { Benchmark, Row } from '../shared/report.ts';
import { mount } from './contenders.ts';
import { measureFrames } from './frames.ts';
import { type Address, measureEach } from './site.ts';

const WARM_UP_MS = 2000;
const TRACE_MS = 12_000;

const PAGES: Record<string, Address> = { easy: 'many', hard: 'many?hard' };

async function measure(page: Page): Promise<Row> {
  await mount(page);
  await page.waitForTimeout(WARM_UP_MS);
  return measureFrames(page, 'tdur', () => page.waitForTimeout(TRACE_MS));
}

export const manyGames: Benchmark = {
  name: 'many',
  title: 'Many games: main-thread ms for each frame of 24 attract-mode games',
  run: () => measureEach('Pieces', PAGES, measure),
};
