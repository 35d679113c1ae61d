import type { Action } from '../rules/rule-set';
import type { Simulation } from './simulation';

/** Every action, the repeating ones first. Stored replays depend on this order. */
export const ACTIONS: readonly Action[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'hold',
  'togglePreview',
  'speedUp',
];

export const REPEATING_ACTIONS = 3;

/** An input's code is one of these plus the index of its action. */
export const DISPATCH = 0;
export const PRESS = 9;
export const RELEASE = 12;

/** An input is logged as `time × INPUT_CODES + code`, with the time in milliseconds. */
export const INPUT_CODES = 16;

export function repeats(action: Action): boolean {
  return ACTIONS.indexOf(action) < REPEATING_ACTIONS;
}

export function logInput(sim: Simulation, kind: number, action: Action): void {
  if (sim.settings.record) sim.inputs.push(sim.time * INPUT_CODES + kind + ACTIONS.indexOf(action));
}
