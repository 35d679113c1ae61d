// Keeps the positions that undo goes back to.
import { type Checkpoint, copySimulation, type History, type Simulation } from './simulation';
import { WORK } from './work';

/** How many locks can be taken back. */
const UNDO_DEPTH = 1000;

export function checkpointOf(sim: Simulation): Checkpoint {
  const { log, history, events, entries, assists, chosenHandling, ...position } =
    copySimulation(sim);
  return { position, inputCount: log.inputs.length };
}

/** Makes the position of `sim` the earliest that undo can reach. */
export function startHistory(sim: Simulation): void {
  sim.history = { checkpoints: [checkpointOf(sim)], current: 0, beforeUndo: null };
}

/**
 * Adds a checkpoint if a piece has locked since the last one. Call this only between inputs and
 * between milliseconds, as a log cannot describe any other moment.
 */
export function checkpointAfterLock(sim: Simulation, history: History): void {
  const { checkpoints, current } = history;
  if (sim.placed === checkpoints[current]?.position.placed) return;
  sim.work += WORK.checkpoint;
  checkpoints.length = current + 1;
  checkpoints.push(checkpointOf(sim));
  if (checkpoints.length > UNDO_DEPTH + 1) checkpoints.shift();
  history.current = checkpoints.length - 1;
  history.beforeUndo = null;
}
