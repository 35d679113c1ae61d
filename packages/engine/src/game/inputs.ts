import type { Action } from '../rules/rule-set';
import { perform } from './actions';
import { DISPATCH, logInput, PRESS, RELEASE, repeats } from './input-log';
import { DROP_GUARD, MICROS_PER_MS, type Simulation } from './simulation';

export function dispatchAction(sim: Simulation, action: Action): void {
  if (perform(sim, action)) logInput(sim, DISPATCH, action);
}

export function pressKey(sim: Simulation, action: Action): void {
  if (sim.heldKeys.some((key) => key.action === action)) return;
  if (repeats(action)) {
    const repeatIn = Math.round(sim.settings.repeat.delay * MICROS_PER_MS);
    sim.heldKeys.push({ action, repeatIn });
    logInput(sim, PRESS, action);
    perform(sim, action);
    return;
  }
  sim.heldKeys.push({ action, repeatIn: Infinity });
  if (action !== 'hardDrop' || sim.sinceLock >= DROP_GUARD) dispatchAction(sim, action);
}

export function releaseKey(sim: Simulation, action: Action): void {
  const index = sim.heldKeys.findIndex((key) => key.action === action);
  if (index < 0) return;
  sim.heldKeys.splice(index, 1);
  if (repeats(action)) logInput(sim, RELEASE, action);
}

export function releaseAllKeys(sim: Simulation): void {
  for (const { action } of [...sim.heldKeys]) releaseKey(sim, action);
}
