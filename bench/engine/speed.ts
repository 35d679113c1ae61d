import { loadEngine } from '../shared/engine.ts';
import { alternate, perSecond } from '../shared/measure.ts';
import { type Benchmark, formatCount, formatRatio } from '../shared/report.ts';
import { createBotPlayer, playAtRandom } from './ours.ts';
import { loadPeer } from './peer.ts';

const PEER = 'react-tetris 0.4.0, random play';

// Many short rounds, so that a busy spell of the machine falls on every contender alike.
const ROUNDS = 45;

/** Measures each way of playing beside the peer's random play. */
async function besidePeer(contenders: Record<string, () => number>): ReturnType<Benchmark['run']> {
  const playPeer = await loadPeer();
  const speeds = await alternate(
    { [PEER]: () => perSecond(3000, playPeer), ...contenders },
    ROUNDS,
  );
  return Object.entries(speeds).map(([name, speed]) => ({
    Play: name,
    'Pieces a second': formatCount(speed),
    Ratio: formatRatio(speed, speeds[PEER]),
  }));
}

export const engineSpeed: Benchmark = {
  name: 'engine',
  title: 'Engine: 0–3 turns, 0–5 steps and a hard drop for each piece',
  async run() {
    const engine = await loadEngine('engine');
    return besidePeer({
      'Minofall, getState after each piece': () =>
        perSecond(20_000, (pieces) => playAtRandom(engine, pieces)),
      'Minofall, getState after each action': () =>
        perSecond(20_000, (pieces) => playAtRandom(engine, pieces, { readsEveryMove: true })),
    });
  },
};

export const botSpeed: Benchmark = {
  name: 'bot',
  title: 'Bot: planning and playing at its cheapest setting',
  async run() {
    const playBot = createBotPlayer(await loadEngine('bot'));
    return besidePeer({ "Minofall, strength: 'fast'": () => perSecond(5000, playBot) });
  },
};
