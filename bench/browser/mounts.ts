import type { Page } from 'playwright';
import type { Benchmark, Row } from '../shared/report.ts';
import { attachMeter } from './metrics.ts';
import { type Address, measureEach } from './site.ts';

// Lets the compiler finish, since its code counts as heap too.
const WARM_UP_MOUNTS = 1000;
const MOUNTS = 500;

const PAGES: Record<string, Address> = {
  'react-tetris 0.4.0': 'react-tetris',
  'react-tetris-ts 1.2.0': 'react-tetris-ts',
  'Minofall, in play': 'minofall',
  'Minofall, attract mode': 'minofall?attract',
  'Minofall, a match against the bot': 'played?versus=3',
};

async function measure(page: Page): Promise<Row> {
  // A small window draws faster.
  await page.setViewportSize({ width: 400, height: 400 });
  const read = await attachMeter(page);
  async function readAfter(mounts: number): ReturnType<typeof read> {
    await page.evaluate((times) => harness.mountAndUnmount(times), mounts);
    // The page's nodes and the scripts' objects let go of each other over two collections.
    await page.requestGC();
    await page.requestGC();
    return read();
  }
  const before = await readAfter(WARM_UP_MOUNTS);
  const after = await readAfter(MOUNTS);
  const growth = (name: string): number => after(name) - before(name);
  return {
    Heap: `${(growth('JSHeapUsedSize') / 1000).toFixed(0)} kB`,
    Listeners: String(growth('JSEventListeners')),
    Nodes: String(growth('Nodes')),
  };
}

export const mounts: Benchmark = {
  name: 'mounts',
  title: `Memory: growth over ${MOUNTS} mounts and unmounts`,
  run: () => measureEach('Game', PAGES, measure),
};
