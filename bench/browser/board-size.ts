import type { Page } from 'playwright';
import { type Benchmark, formatRatio } from '../shared/report.ts';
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

async function measure(page: Page): Promise<Record<'move' | 'piece' | 'wholePiece', number>> {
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
    const withRatio = (ms: number, base = NaN): string =>
      `${ms.toFixed(2)} (${formatRatio(ms, base)})`;
    return costs.map(({ width, height, move, piece, wholePiece }) => ({
      Board: `${width}×${height}`,
      'A move': withRatio(move, costs[0]?.move),
      'A piece': withRatio(piece, costs[0]?.piece),
      'A piece, all work': withRatio(wholePiece, costs[0]?.wholePiece),
    }));
  },
};
