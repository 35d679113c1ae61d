// A save holds one position. Its counts, and the positions for undo, come from playing its log.
import { attempt } from '../formats/errors';
import { positionFingerprint } from '../formats/fingerprints';
import type { PackedLog } from '../formats/recording';
import type { StoredSave } from '../formats/save-text';
import type { StoredGame } from '../formats/texts';
import { totalsOf } from '../formats/write-game';
import { startHistory } from '../game/history';
import { keepsLog } from '../game/settings';
import type { History, Simulation } from '../game/simulation';
import { playThrough } from './timeline';

/** The game that a log leads to, or `undefined` if it does not lead where its text says. */
function tryToPlay(stored: StoredGame, { settings }: Simulation): Simulation | undefined {
  const hasHistory = !!settings.undo;
  const result = attempt(() => playThrough({ ...stored, settings }, { hasHistory }));
  return 'ok' in result ? undefined : result.sim;
}

function asReplay(sim: Simulation, log: PackedLog): StoredGame {
  const { settings, outcome, assists } = sim;
  const data = { position: positionFingerprint(sim) };
  return { settings, log, totals: totalsOf(sim), outcome, assists, data };
}

/** The history of a game that was undone from `beforeUndo` as far as `sim`. */
function historyBetween(sim: Simulation, beforeUndo: Simulation | undefined): History | undefined {
  const checkpoints = beforeUndo?.history?.checkpoints ?? [];
  const current = checkpoints.findIndex(({ position }) => position.placed === sim.placed);
  if (!beforeUndo || current < 0 || current === checkpoints.length - 1) return undefined;
  return { checkpoints, current, beforeUndo };
}

/** A game whose log cannot be played still opens. Its keys, clears and undo begin from here. */
export function restoreFromLog({ sim, log, redo }: StoredSave): Simulation {
  if (!keepsLog(sim.settings)) return sim;
  const played = tryToPlay(asReplay(sim, log), sim);
  if (played) {
    sim.keyCount = played.keyCount;
    sim.clears = played.clears;
    sim.history = (redo && historyBetween(sim, tryToPlay(redo, sim))) ?? played.history;
  } else if (sim.settings.undo) {
    startHistory(sim);
  }
  return sim;
}
