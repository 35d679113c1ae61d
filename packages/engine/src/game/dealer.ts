import { randomBelow } from '../core/random';
import type { Piece } from '../pieces/piece';
import { pieceIndex, type Simulation } from './simulation';
import type { Block } from './state';

function drawIndex(sim: Simulation): number {
  const { rules, queue } = sim.settings;
  const drawn = sim.madeCount - queue.length;
  if (drawn < 0) return pieceIndex(sim, queue[sim.madeCount] as string);
  if (rules.randomizer === 'uniform') return randomBelow(rules.pieces.length, sim.randomKey, drawn);
  if (!sim.bag.length) sim.bag = rules.pieces.map((_, index) => index);
  return sim.bag.splice(randomBelow(sim.bag.length, sim.randomKey, drawn), 1)[0] as number;
}

function makeBlock(sim: Simulation): Block {
  const { pieces, randomColors } = sim.settings.rules;
  const index = drawIndex(sim);
  const id = ++sim.madeCount;
  // Colours have a stream of their own, so that they leave the order of the pieces alone.
  const color = 1 + (randomColors ? randomBelow(randomColors, ~sim.randomKey, id) : index);
  return Object.freeze({ id, name: (pieces[index] as Piece).name, color });
}

/** Takes the next piece, and fills the previews up again. */
export function deal(sim: Simulation): Block {
  const next = sim.next.slice();
  while (next.length <= sim.settings.rules.preview) next.push(makeBlock(sim));
  const block = next.shift() as Block;
  const dealt = sim.dealt.slice();
  const index = pieceIndex(sim, block.name);
  dealt[index] = (dealt[index] as number) + 1;
  sim.next = next;
  sim.dealt = dealt;
  return block;
}
