import { loadEngine } from '../shared/engine.ts';
import { type Benchmark, formatCount } from '../shared/report.ts';
import { percentile } from '../shared/statistics.ts';

const DEALS = 6000;

export const spitefulDeals: Benchmark = {
  name: 'spiteful',
  title: 'Spiteful: the time of a deal, on the boards of a player who keeps the stack low',
  async run() {
    const { createGame, lockPlaces, spitefulRules } = await loadEngine('spiteful');
    const rules = spitefulRules();
    const times: number[] = [];
    let game = createGame({ rules });
    while (times.length < DEALS) {
      const state = game.getState();
      if (!state.piece) {
        game = createGame({ rules });
        continue;
      }
      // One of the three lowest places, so that the games differ.
      const places = lockPlaces(rules, state, state.piece).sort((a, b) => b.y - a.y);
      const { actions } = places[
        Math.floor(times.length * Math.SQRT2) % Math.min(3, places.length)
      ] ?? { actions: [] };
      const start = performance.now();
      for (const action of actions) game.dispatch(action);
      if (game.getState().piece) times.push(performance.now() - start);
    }
    const at = (share: number): string => `${formatCount(percentile(times, share))} ms`;
    return [
      { Deals: formatCount(DEALS), Median: at(0.5), '99th percentile': at(0.99), Slowest: at(1) },
    ];
  },
};
