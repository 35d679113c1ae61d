import { loadEngine } from '../shared/engine.ts';
import { alternate, perSecond } from '../shared/measure.ts';
import { type Benchmark, formatRatio } from '../shared/report.ts';
import { playAtRandom } from './ours.ts';

const SIZES = [
  { width: 10, height: 20 },
  { width: 20, height: 50 },
  { width: 30, height: 100 },
];

const ROUNDS = 31;

export const boardSize: Benchmark = {
  name: 'board-size',
  title: 'Board size: the same random play on larger boards',
  async run() {
    const engine = await loadEngine('board-size');
    const contenders = SIZES.map((size): [string, () => number] => {
      const rules = engine.classicRules(size);
      const play = (pieces: number): void => playAtRandom(engine, pieces, { rules });
      return [`${size.width}×${size.height}`, () => 1e6 / perSecond(15_000, play)];
    });
    const costs = await alternate(Object.fromEntries(contenders), ROUNDS);
    const [smallest = NaN] = Object.values(costs);
    return Object.entries(costs).map(([board, micros]) => ({
      Board: board,
      'µs a piece': micros.toFixed(2),
      Ratio: formatRatio(micros, smallest),
    }));
  },
};
