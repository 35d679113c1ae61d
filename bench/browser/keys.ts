import type { Page } from 'playwright';
import { median } from '../shared/measure.ts';
import { type Benchmark, formatRatio, type Row } from '../shared/report.ts';
import { CONTENDERS } from './contenders.ts';
import { type Cost, costOfMove, sidewaysKey, takeTurns } from './metrics.ts';
import type { Response } from './pages/harness.ts';
import { inBrowser } from './site.ts';

const PRESSES = 300;
const TIMED_PRESSES = 60;

export const moveOnScreen: Benchmark = {
  name: 'move',
  title: `A move on screen: main-thread ms for each of ${PRESSES} presses of Left and Right`,
  async run() {
    const costs = await inBrowser((visit) =>
      takeTurns(CONTENDERS, ({ address, start }) =>
        visit(address, async (page) => {
          await start(page);
          return costOfMove(page, PRESSES);
        }),
      ),
    );
    const [peer = []] = costs;
    return costs.map((rounds, index) => {
      const ms = (figure: keyof Cost): string =>
        median(rounds.map((cost) => cost[figure])).toFixed(2);
      const ratios = rounds.map(({ work }, round) => work / (peer[round] as Cost).work);
      return {
        Game: CONTENDERS[index]?.name ?? '',
        'Script, style and layout': ms('work'),
        'Median ratio': formatRatio(median(ratios), 1),
        Range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
        'Script alone': ms('script'),
        'All work': ms('all'),
      };
    });
  },
};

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
