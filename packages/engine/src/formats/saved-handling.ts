// The part of a save that tells how the handling differs from the one that the game started with.

import { dasCutOf, type Simulation } from '../game/simulation';
import { type KeyRepeat, resolveHandling } from '../rules/handling';
import type { Data } from './envelope';
import { readInteger, readList } from './fields';

export function readHandling(sim: Simulation, data: Data): void {
  if (data.handling === undefined) return;
  const [inForce, chosen, cutLeft] = readList(data.handling, 'handling', 3);
  sim.handling = resolveHandling(inForce as KeyRepeat);
  sim.chosenHandling = resolveHandling(chosen as KeyRepeat);
  sim.cutLeft = readInteger(cutLeft, 'handling', 0, dasCutOf(sim.handling));
}
