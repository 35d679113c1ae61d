// Undo cuts the log back too, so a replay holds only the moves that were not taken back.
import { checkpointOf } from './history';
import { type InputLog, sliceLog } from './input-log';
import { releaseAllKeys } from './inputs';
import {
  addAssist,
  type Checkpoint,
  copySimulation,
  emit,
  finishGame,
  publish,
  type Simulation,
} from './simulation';

export function canUndo({ history }: Simulation): boolean {
  return !!history && history.current > 0;
}

export function canRedo({ history }: Simulation): boolean {
  return !!history?.beforeUndo;
}

/** Restores a checkpoint. `log` must begin with the inputs that led to it. */
function goTo(sim: Simulation, type: 'undo' | 'redo', target: Checkpoint, log: InputLog): void {
  const { time: from, entries } = sim;
  const status = sim.status === 'paused' ? 'paused' : 'playing';
  Object.assign(sim, copySimulation({ ...sim, ...target.position, status, timeFraction: 0 }));
  sim.log = sliceLog(log, target.inputCount);
  // The keys that were down at that moment have come up since. A follower needs no entry for that.
  sim.entries = null;
  releaseAllKeys(sim);
  sim.entries = entries;
  emit(sim, { type });
  publish(sim, { type, from });
}

export function undo(sim: Simulation): void {
  const { history } = sim;
  if (!history || !canUndo(sim)) return;
  history.beforeUndo ??= copySimulation(sim);
  goTo(sim, 'undo', history.checkpoints[--history.current] as Checkpoint, history.beforeUndo.log);
  addAssist(sim, 'undo');
}

export function redo(sim: Simulation): void {
  const { history } = sim;
  if (!history?.beforeUndo) return;
  const { checkpoints, beforeUndo } = history;
  const isLast = ++history.current === checkpoints.length - 1;
  if (isLast) history.beforeUndo = null;
  const target = isLast ? checkpointOf(beforeUndo) : (checkpoints[history.current] as Checkpoint);
  goTo(sim, 'redo', target, beforeUndo.log);
  if (sim.outcome) finishGame(sim, sim.outcome);
}
