// A chosen handling waits for the next input, unless a key is down. So the values that a slider
// passes through do not fill the log.
import { freeze } from '../core/freeze';
import { type Handling, isSameHandling } from '../rules/handling';
import { startHistory } from './history';
import { apply } from './inputs';
import { dasCutOf, publish, type Simulation } from './simulation';

export function isUnplayed({ time, keyCount, log, outcome, history }: Simulation): boolean {
  return !time && !keyCount && !log.inputs.length && !outcome && !history?.beforeUndo;
}

/** Makes the game what it would be had it been created with this handling. */
export function restartWith(sim: Simulation, handling: Handling): void {
  sim.settings = freeze({ ...sim.settings, repeat: handling });
  sim.handling = handling;
  sim.cutLeft = dasCutOf(handling);
  if (sim.history) startHistory(sim);
  publish(sim, { type: 'startingRepeat', repeat: handling });
}

/** Call this before each of the player's inputs. */
export function applyChosenHandling(sim: Simulation): void {
  if (isSameHandling(sim.handling, sim.chosenHandling)) return;
  apply(sim, { type: 'repeat', repeat: sim.chosenHandling });
}

export function chooseHandling(sim: Simulation, handling: Handling): void {
  if (isSameHandling(sim.chosenHandling, handling)) return;
  sim.chosenHandling = handling;
  if (isUnplayed(sim)) restartWith(sim, handling);
  else if (sim.heldKeys.length) applyChosenHandling(sim);
}
