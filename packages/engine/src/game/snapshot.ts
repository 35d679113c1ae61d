import { freeze } from '../core/freeze';
import { risingRows, waitingRows } from './garbage-queue';
import { canHold, type Simulation } from './simulation';
import { NONE } from './stack';
import type { GameState, Phase } from './state';

function phaseOf({ piece, outcome, clearing }: Simulation): Phase | null {
  if (piece) return 'falling';
  if (outcome) return null;
  return clearing ? 'clearDelay' : 'entryDelay';
}

/** What a player can see. It is built again only after something visible has changed. */
export function stateOf(sim: Simulation): GameState {
  const { board, hiddenRows } = sim.clearing?.stack ?? sim.stack;
  sim.snapshot ??= freeze({
    status: sim.status,
    outcome: sim.outcome,
    score: sim.score,
    lines: sim.lines,
    level: sim.level,
    board,
    hiddenRows,
    phase: phaseOf(sim),
    clearingRows: sim.clearing?.rows ?? NONE,
    piece: freeze(sim.piece),
    next: sim.previewOn ? sim.next : NONE,
    hold: sim.hold,
    canHold: canHold(sim),
    dealt: sim.dealt,
    combo: sim.combo,
    previousClear: sim.previousClear,
    incoming: sim.garbage ? waitingRows(sim.garbage) : 0,
    rising: sim.garbage ? risingRows(sim.garbage) : 0,
  });
  return sim.snapshot;
}
