import type { Action } from '../rules/rule-set';
import { ACTIONS, perform } from './actions';
import { DISPATCH, DROP_GUARD, INPUT_CODES, PRESS, RELEASE, REPEATING_ACTIONS } from './constants';
import { type Simulation, toMicros } from './simulation';
import { stateOf } from './snapshot';

function repeats(action: Action): boolean {
  return ACTIONS.indexOf(action) < REPEATING_ACTIONS;
}

function isHeld(sim: Simulation, action: Action): boolean {
  return sim.heldKeys.some((key) => key.action === action);
}

function logInput(sim: Simulation, kind: number, action: Action): void {
  if (sim.settings.record) sim.inputs.push(sim.time * INPUT_CODES + kind + ACTIONS.indexOf(action));
}

export function dispatchAction(sim: Simulation, action: Action): void {
  const before = sim.settings.record && stateOf(sim);
  perform(sim, action);
  // Only actions that had an effect are recorded.
  if (sim.state !== before) logInput(sim, DISPATCH, action);
}

export function pressKey(sim: Simulation, action: Action): void {
  if (isHeld(sim, action)) return;
  const repeatIn = repeats(action) ? toMicros(sim.settings.repeat.delay) : Infinity;
  sim.heldKeys.push({ action, repeatIn });
  if (repeats(action)) {
    perform(sim, action);
    logInput(sim, PRESS, action);
  } else if (action !== 'hardDrop' || sim.sinceLock >= DROP_GUARD) {
    dispatchAction(sim, action);
  }
}

export function releaseKey(sim: Simulation, action: Action): void {
  if (isHeld(sim, action) && repeats(action)) logInput(sim, RELEASE, action);
  sim.heldKeys = sim.heldKeys.filter((key) => key.action !== action);
}

export function releaseAllKeys(sim: Simulation): void {
  for (const { action } of sim.heldKeys) releaseKey(sim, action);
}
