import type { Page } from 'playwright';
import type { Benchmark, Row } from '../shared/report.ts';
import { median } from '../shared/statistics.ts';
import { CONTENDERS } from './contenders.ts';
import { sidewaysKey } from './metrics.ts';
import type { Response } from './pages/harness.ts';
import { inBrowser } from './site.ts';

const TIMED_PRESSES = 60;

export async function timeResponses(page: Page): Promise<Row> {
  await page.evaluate(() => harness.watchKeys());
  const responses: Response[] = [];
  for (let press = 0; press < TIMED_PRESSES; press++) {
    await page.keyboard.press(sidewaysKey(press));
    const response = await page.evaluate(() => harness.lastResponse());
    if (!response) throw new Error('A key did not reach the page.');
    responses.push(response);
  }
  const prompt = responses.filter(({ frames }) => frames === 1);
  return {
    'In the next frame': `${prompt.length} of ${responses.length}`,
    'Median ms to the DOM change': median(responses.map(({ ms }) => ms)).toFixed(1),
  };
}

export const keyToPicture: Benchmark = {
  name: 'latency',
  title: `Key to picture: from key-down to the changed board, over ${TIMED_PRESSES} presses`,
  run: () =>
    inBrowser(async (visit) => {
      const rows: Row[] = [];
      for (const { name, address, start } of CONTENDERS) {
        const row = await visit(address, (page) => start(page).then(() => timeResponses(page)));
        rows.push({ Game: name, ...row });
      }
      return rows;
    }),
};
