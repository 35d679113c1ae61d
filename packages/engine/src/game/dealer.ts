import { freeze } from '../core/freeze';
import { randomBelow } from '../core/random';
import type { Block } from '../pieces/block';
import type { Piece } from '../pieces/piece';
import { askDealer } from './own-dealer';
import { pieceIndex, type Simulation } from './simulation';

function drawIndex(sim: Simulation): number {
  const { rules, queue } = sim.settings;
  const { randomizer, pieces } = rules;
  const drawn = sim.madeCount - queue.length;
  if (drawn < 0) return pieceIndex(sim, queue[sim.madeCount] as string);
  if (typeof randomizer === 'function') return pieceIndex(sim, askDealer(sim, randomizer, drawn));
  if (randomizer === 'uniform') return randomBelow(pieces.length, sim.randomKey, drawn);
  if (!sim.bag.length) sim.bag = [...pieces.keys()];
  return sim.bag.splice(randomBelow(sim.bag.length, sim.randomKey, drawn), 1)[0] as number;
}

/** Takes the next piece, and fills the previews up again as far as the limit on pieces allows. */
export function deal(sim: Simulation): Block {
  const { pieces, preview, randomColors } = sim.settings.rules;
  const next = [...sim.next];
  const most = sim.settings.limit?.pieces ?? Infinity;
  while (next.length <= preview && sim.madeCount < most) {
    const index = drawIndex(sim);
    const id = ++sim.madeCount;
    // Colours have a stream of their own, so that they leave the order of the pieces alone.
    const color = 1 + (randomColors ? randomBelow(randomColors, ~sim.randomKey, id) : index);
    next.push(freeze({ id, name: (pieces[index] as Piece).name, color }));
  }
  const block = next.shift() as Block;
  const dealt = [...sim.dealt];
  (dealt[pieceIndex(sim, block.name)] as number)++;
  sim.next = freeze(next);
  sim.dealt = freeze(dealt);
  return block;
}
