// What a move, and a second with no move, cost the main thread, beside the peers.
import type { Page } from 'playwright';
import { type Benchmark, formatRatio, type Row } from '../shared/report.ts';
import { median } from '../shared/statistics.ts';
import { CONTENDERS, type Contender, OURS, PEER } from './contenders.ts';
import { type Cost, costOfEach, costOfMove, takeTurns } from './metrics.ts';
import { inBrowser } from './site.ts';

const PRESSES = 300;
// Too short for a first piece to land, so that this is the cost of falling alone.
const IDLE_SECONDS = 6;

/** A row for each contender. Its ratio is to the first one, by the figure `compared`. */
async function compare(
  contenders: readonly Contender[],
  compared: keyof Cost,
  measure: (page: Page) => Promise<Cost>,
): Promise<Row[]> {
  const costs = await inBrowser((visit) =>
    takeTurns(contenders, ({ address, start }) =>
      visit(address, (page) => start(page).then(() => measure(page))),
    ),
  );
  const [peer = []] = costs;
  return costs.map((rounds, index) => {
    const ms = (figure: keyof Cost): string =>
      median(rounds.map((cost) => cost[figure])).toFixed(2);
    const ratios = rounds.map((cost, round) => cost[compared] / (peer[round] as Cost)[compared]);
    return {
      Game: contenders[index]?.name ?? '',
      'Script alone': ms('script'),
      'With style and layout': ms('work'),
      'All work': ms('all'),
      'Median ratio': formatRatio(median(ratios), 1),
      Range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    };
  });
}

export const moveOnScreen: Benchmark = {
  name: 'move',
  title: `A move on screen: main-thread ms for each of ${PRESSES} presses of Left and Right`,
  run: () => compare(CONTENDERS, 'work', (page) => costOfMove(page, PRESSES)),
};

export const moveBesideMinimalPeer: Benchmark = {
  name: 'move-minimal',
  title: 'A move on screen: the same, 20 ms apart, and with the peer in minimal CSS',
  run: () =>
    compare([{ ...PEER, address: 'react-tetris?minimal' }, ...OURS], 'work', (page) =>
      costOfMove(page, PRESSES, 20),
    ),
};

export const idle: Benchmark = {
  name: 'idle',
  title: 'Untouched play at level 1: main-thread ms for each second',
  run: () =>
    compare([PEER, ...OURS], 'all', (page) =>
      costOfEach(page, IDLE_SECONDS, (seconds) => page.waitForTimeout(seconds * 1000)),
    ),
};
