// What a key does while it is down, and how often.

import { type Handling, isSameHandling } from '../rules/handling';
import { perform, softDropToFloor } from './actions';
import { isResting } from './falling';
import { dasCutOf, type HeldKey, type Simulation, toMicros } from './simulation';

/** Microseconds from a key's last move to its next. An instant soft drop repeats every 1 ms. */
export function repeatInterval({ delay, rate, softDrop }: Handling, key: HeldKey): number {
  if (key.action === 'softDrop' && softDrop !== undefined) return toMicros(softDrop || 1);
  return toMicros(key.hasRepeated ? rate : delay);
}

/** Makes the move of a key that went down or repeats. Returns whether it changed the game. */
export function moveByKey(sim: Simulation, { action, hasRepeated }: HeldKey): boolean {
  const { piece } = sim;
  if (!piece || action !== 'softDrop' || sim.handling.softDrop !== 0) return perform(sim, action);
  if (!isResting(piece)) return softDropToFloor(sim, piece);
  // Some rules lock on a blocked soft drop. That takes a new press, or this would be a hard drop.
  return !hasRepeated && perform(sim, action);
}

/** Returns whether the handling changed. The time that a held key has already waited counts. */
export function changeHandling(sim: Simulation, handling: Handling): boolean {
  if (isSameHandling(sim.handling, handling)) return false;
  for (const key of sim.heldKeys) {
    if (key.repeatIn === Infinity) continue;
    const waited = Math.max(0, repeatInterval(sim.handling, key) - key.repeatIn);
    key.repeatIn = Math.max(1, repeatInterval(handling, key) - waited);
    key.blockedAt = null;
  }
  sim.handling = handling;
  sim.cutLeft = Math.min(sim.cutLeft, dasCutOf(handling));
  return true;
}
