// The player may choose a handling at any time, but a log can hold a change only during play.
import { freeze } from '../core/freeze';
import { type Handling, isSameHandling } from './handling';
import { startHistory } from './history';
import { apply } from './inputs';
import { dasCutOf, type Simulation } from './simulation';

function isUnplayed({ time, keyCount, log, outcome, history }: Simulation): boolean {
  return !time && !keyCount && !log.inputs.length && !outcome && !history?.beforeUndo;
}

/** Makes the game what it would be had it been created with this handling. */
function restartWith(sim: Simulation, handling: Handling): void {
  sim.settings = freeze({ ...sim.settings, repeat: handling });
  sim.handling = handling;
  sim.cutLeft = dasCutOf(handling);
  if (sim.history) startHistory(sim);
}

/** Call this whenever play may start again: after a resume, an undo or a redo. */
export function applyChosenHandling(sim: Simulation): void {
  if (sim.status !== 'playing' || isSameHandling(sim.handling, sim.chosenHandling)) return;
  apply(sim, { type: 'repeat', repeat: sim.chosenHandling });
}

export function chooseHandling(sim: Simulation, handling: Handling): void {
  if (isSameHandling(sim.chosenHandling, handling)) return;
  sim.chosenHandling = handling;
  if (isUnplayed(sim)) restartWith(sim, handling);
  else applyChosenHandling(sim);
}
