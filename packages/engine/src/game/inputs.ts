import type { Action } from '../rules/rule-set';
import { perform } from './actions';
import { DROP_GUARD } from './constants';
import { receiveGarbage } from './garbage';
import { changeHandling, moveByKey, repeatInterval } from './held-keys';
import { checkpointAfterLock } from './history';
import { addToLog, INPUTS, type Input, REPEATING_KEYS } from './input-log';
import { addAssist, emit, finishGame, type HeldKey, publish, type Simulation } from './simulation';
import { WORK } from './work';

function isHeld(sim: Simulation, action: Action): boolean {
  return sim.heldKeys.some((key) => key.action === action);
}

function pressKey(sim: Simulation, action: Action): boolean {
  if (isHeld(sim, action)) return false;
  const key: HeldKey = { action, repeatIn: Infinity, hasRepeated: false, blockedAt: null };
  sim.heldKeys.push(key);
  if (REPEATING_KEYS.includes(action)) {
    key.repeatIn = repeatInterval(sim.handling, key);
    moveByKey(sim, key);
    return true;
  }
  // Holding any other key does nothing more, so only its action needs recording.
  if (action !== 'hardDrop' || sim.sinceLock >= DROP_GUARD) apply(sim, INPUTS.action[action]);
  return false;
}

function releaseKey(sim: Simulation, action: Action): boolean {
  if (!isHeld(sim, action)) return false;
  sim.heldKeys = sim.heldKeys.filter((key) => key.action !== action);
  return REPEATING_KEYS.includes(action);
}

/** Returns whether a replay needs the input. */
function takeEffect(sim: Simulation, input: Input): boolean {
  switch (input.type) {
    case 'action':
      return perform(sim, input.action);
    case 'keyDown':
      return pressKey(sim, input.action);
    case 'keyUp':
      return releaseKey(sim, input.action);
    case 'repeat':
      return changeHandling(sim, input.repeat);
    case 'garbage':
      return receiveGarbage(sim, input.rows);
  }
}

function logInput(sim: Simulation, input: Input): void {
  if (sim.settings.record || sim.history) addToLog(sim.log, sim.time, input);
  publish(sim, input);
}

/**
 * The one way in which an input reaches a game, in play and in a replay. Returns whether a replay
 * needs the input, and if so adds it to the log of a game that keeps one.
 */
export function apply(sim: Simulation, input: Input): boolean {
  sim.work += WORK.input;
  if (!takeEffect(sim, input)) return false;
  if (input.type === 'action' || input.type === 'keyDown') sim.keyCount++;
  logInput(sim, input);
  if (sim.history) checkpointAfterLock(sim, sim.history);
  return true;
}

/** An input that makes the rule set throw is logged too, as a replay has to meet the same error. */
export function applyOrLogError(sim: Simulation, input: Input): boolean {
  try {
    return apply(sim, input);
  } catch (error) {
    logInput(sim, input);
    throw error;
  }
}

export function noteAssist(sim: Simulation, assist: 'bot' | 'hint'): void {
  if (sim.assists.includes(assist)) return;
  addAssist(sim, assist);
  publish(sim, { type: 'assist', assist });
}

export function releaseAllKeys(sim: Simulation): void {
  for (const { action } of sim.heldKeys) apply(sim, INPUTS.keyUp[action]);
}

/** Pauses or resumes a game that is not over. Returns whether that changed it. */
export function switchStatus(sim: Simulation, status: 'playing' | 'paused'): boolean {
  if (sim.status === status || sim.status === 'over') return false;
  releaseAllKeys(sim);
  sim.status = status;
  const type = status === 'paused' ? 'pause' : 'resume';
  emit(sim, { type });
  publish(sim, { type });
  return true;
}

/** Ends a game early, unless it is over. */
export function endGame(sim: Simulation): void {
  if (sim.outcome) return;
  finishGame(sim, 'ended');
  publish(sim, { type: 'end' });
}
