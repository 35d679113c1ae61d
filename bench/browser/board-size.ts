import type { Page } from 'playwright';
import type { Benchmark } from '../shared/report.ts';
import { median } from '../shared/statistics.ts';
import { mount } from './contenders.ts';
import { costOfEach, costOfMove, takeTurns } from './metrics.ts';
import { inBrowser } from './site.ts';

// Enough to fill half of the largest well.
const PIECES = 200;
const PRESSES = 100;

const SIZES = [
  { width: 10, height: 20 },
  { width: 30, height: 100 },
];

type Figure = 'move' | 'piece' | 'wholePiece';

async function measure(page: Page): Promise<Record<Figure, number>> {
  await mount(page);
  const piece = await costOfEach(page, PIECES, (pieces) =>
    page.evaluate((count) => well.drop(count), pieces),
  );
  await page.evaluate(() => well.fillHalf());
  const move = await costOfMove(page, PRESSES);
  return { move: move.work, piece: piece.work, wholePiece: piece.all };
}

export const boardSizeOnScreen: Benchmark = {
  name: 'board-size-on-screen',
  title: 'Board size on screen: ms of script, style and layout, in a well up to half full',
  async run() {
    const costs = await inBrowser((visit) =>
      takeTurns(SIZES, ({ width, height }) =>
        visit(`sized?width=${width}&height=${height}`, measure),
      ),
    );
    return SIZES.map(({ width, height }, index) => {
      const ms = (figure: Figure): string =>
        median(costs[index]?.map((cost) => cost[figure]) ?? []).toFixed(2);
      return {
        Board: `${width}×${height}`,
        'A move': ms('move'),
        'A piece': ms('piece'),
        'A piece, all work': ms('wholePiece'),
      };
    });
  },
};
