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

/** Whether a piece has locked since the last checkpoint, or has entered after its delay. */
export function needsCheckpoint(sim: Simulation, { checkpoints, current }: History): boolean {
  const { position } = checkpoints[current] as Checkpoint;
  return sim.placed !== position.placed || (position.delayLeft > 0 && !sim.delayLeft);
}

/**
 * Adds a checkpoint if one is needed. Call this only between inputs and between milliseconds, as a
 * log cannot describe any other moment.
 */
export function checkpointAfterLock(sim: Simulation, history: History): void {
  if (!needsCheckpoint(sim, history)) return;
  const { checkpoints, current } = history;
  sim.work += WORK.checkpoint;
  // Undo goes back to a piece that has just entered, so a checkpoint in a delay is replaced.
  checkpoints.length = checkpoints[current]?.position.delayLeft ? current : current + 1;
  checkpoints.push(checkpointOf(sim));
  if (checkpoints.length > UNDO_DEPTH + 1) checkpoints.shift();
  history.current = checkpoints.length - 1;
  history.beforeUndo = null;
}
